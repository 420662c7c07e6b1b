// Plays a BulletML pattern once in libBulletML and its import once in the library, and prints the times as JSON.
//   patterns PATTERN.xml ARENA.yaml TICKS RUNS
// Each side has its own rolls, drops the bullets that leave the screen, and tests the rest against the player.
#include <bossfight/bossfight.h>

#include <bulletml/bulletmlparser.h> // the next header needs it, and does not include it

#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <memory>
#include <string>
#include <vector>

namespace {

// The arena and the places that an import has.
constexpr float HALF_WIDTH = 243, HALF_HEIGHT = 283, BOSS_Z = 160, PLAYER_Z = -200, TOUCHING = 5;
constexpr double RADIANS = 3.14159265358979323846 / 180;

class Runner;

struct Bullet {
    float x, z, vx, vz;
    std::unique_ptr<Runner> runner;
};

struct Field {
    std::vector<Bullet> bullets; // the first is the emitter
    size_t running = 0;
    int turn = 0;
    uint32_t random = 1;
};

// It works out a bullet's velocity again only when that has changed.
class Runner final : public BulletMLRunner {
  public:
    template <typename Source>
    Runner(Source *source, Field &field, double direction, double speed)
        : BulletMLRunner(source), m_field(field), m_direction(direction), m_speed(speed) {
    }

    // False once the bullet has vanished.
    bool steer() {
        run();
        if (m_has_changed) {
            own().vx = std::sin(static_cast<float>(m_direction * RADIANS)) * static_cast<float>(m_speed) + m_drift_x;
            own().vz = std::cos(static_cast<float>(m_direction * RADIANS)) * static_cast<float>(m_speed) - m_drift_y;
        }
        m_has_changed = false;
        return !m_has_vanished;
    }

    double getBulletDirection() override {
        return m_direction;
    }
    double getAimDirection() override {
        return std::atan2(-own().x, PLAYER_Z - own().z) / RADIANS;
    }
    double getBulletSpeed() override {
        return m_speed;
    }
    double getDefaultSpeed() override {
        return 1;
    }
    double getRank() override {
        return 0.5;
    }
    double getRand() override {
        m_field.random = m_field.random * 1664525 + 1013904223;
        return m_field.random / 4294967296.0;
    }
    int getTurn() override {
        return m_field.turn;
    }
    void createSimpleBullet(double direction, double speed) override {
        auto angle = static_cast<float>(direction * RADIANS), pace = static_cast<float>(speed);
        m_field.bullets.push_back({own().x, own().z, std::sin(angle) * pace, std::cos(angle) * pace, nullptr});
    }
    void createBullet(BulletMLState *state, double direction, double speed) override {
        createSimpleBullet(direction, speed);
        m_field.bullets.back().runner = std::make_unique<Runner>(state, m_field, direction, speed);
    }
    void doVanish() override {
        m_has_vanished = true;
    }
    void doChangeDirection(double direction) override {
        m_direction = direction;
        m_has_changed = true;
    }
    void doChangeSpeed(double speed) override {
        m_speed = speed;
        m_has_changed = true;
    }
    void doAccelX(double speed) override {
        m_drift_x = static_cast<float>(speed);
        m_has_changed = true;
    }
    void doAccelY(double speed) override {
        m_drift_y = static_cast<float>(speed);
        m_has_changed = true;
    }
    double getBulletSpeedX() override {
        return m_drift_x;
    }
    double getBulletSpeedY() override {
        return m_drift_y;
    }

  private:
    Bullet &own() {
        return m_field.bullets[m_field.running];
    }

    Field &m_field;
    double m_direction, m_speed;
    float m_drift_x = 0, m_drift_y = 0;
    bool m_has_changed = false, m_has_vanished = false;
};

// False once the bullet is gone.
bool fly(Field &field) {
    Runner *runner = field.bullets[field.running].runner.get();
    bool stays = runner == nullptr || runner->steer();
    Bullet &bullet = field.bullets[field.running];
    bullet.x += bullet.vx;
    bullet.z += bullet.vz;
    float apart = bullet.z - PLAYER_Z;
    return stays && std::fabs(bullet.x) <= HALF_WIDTH && std::fabs(bullet.z) <= HALF_HEIGHT &&
           bullet.x * bullet.x + apart * apart > TOUCHING * TOUCHING;
}

struct Run {
    double seconds;
    long flights; // the sum of each tick's bullets
};

double now() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

Run run_theirs(BulletMLParser &parser, int ticks) {
    Field field;
    field.bullets.reserve(4096);
    field.bullets.push_back({0, BOSS_Z, 0, 0, std::make_unique<Runner>(&parser, field, 180, 0)});
    Run run{-now(), 0};
    for (; field.turn < ticks; field.turn++) {
        for (field.running = 0; field.running < field.bullets.size();) {
            if (fly(field)) {
                field.running++;
                continue;
            }
            field.bullets[field.running] = std::move(field.bullets.back());
            field.bullets.pop_back();
        }
        run.flights += static_cast<long>(field.bullets.size());
    }
    run.seconds += now();
    return run;
}

Run run_ours(bf_fight *fight, int ticks) {
    bf_fight_reset(fight, nullptr);
    bf_actor_set_immortal(fight, bf_fight_actor(fight, "player"), 1);
    Run run{-now(), 0};
    for (int tick = 0; tick < ticks; tick++) {
        bf_fight_step(fight);
        run.flights += bf_fight_projectiles(fight, nullptr, 0);
    }
    run.seconds += now();
    return run;
}

} // namespace

int main(int argc, char **argv) {
    const char *once[] = {"params.pause=1min"};
    bf_load_options options = bf_load_defaults();
    options.overrides = once;
    options.override_count = 1;
    bf_encounter *encounter = argc == 5 ? bf_encounter_load_file(argv[2], &options, nullptr) : nullptr;
    bf_fight *fight = encounter != nullptr ? bf_fight_create(encounter, nullptr) : nullptr;
    if (fight == nullptr)
        return 2;
    BulletMLParserTinyXML parser(argv[1]);
    parser.build();
    Run ours{INFINITY, 0}, theirs{INFINITY, 0};
    auto sooner = [](Run a, Run b) { return a.seconds < b.seconds; };
    for (int i = 0; i < std::stoi(argv[4]); i++) {
        ours = std::min(ours, run_ours(fight, std::stoi(argv[3])), sooner);
        theirs = std::min(theirs, run_theirs(parser, std::stoi(argv[3])), sooner);
    }
    std::printf("{\"ours\": %.9f, \"theirs\": %.9f, \"our_flights\": %ld, \"their_flights\": %ld}\n", ours.seconds,
                theirs.seconds, ours.flights, theirs.flights);
    bf_fight_free(fight);
    bf_encounter_free(encounter);
    return 0;
}

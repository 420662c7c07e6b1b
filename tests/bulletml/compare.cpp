// Runs a pattern in libBulletML and its import in the library, side by side, and prints how they compare as JSON.
//   compare PATTERN.xml ARENA.yaml TICKS RANK EMITTER_SPEED TOLERANCE [OVERRIDE...]
// The overrides must give the arena that rank and speed, the rolls of `roll`, and room for every bullet.
#include <bossfight/bossfight.h>

#include <bulletml/bulletmlparser.h> // the next header needs it, and does not include it

#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <deque>
#include <memory>
#include <string>
#include <vector>

namespace {

constexpr double RADIANS = 3.14159265358979323846 / 180;

// X is right and Z is up the screen.
struct Point {
    double x, z;
};

struct Bullet {
    Point at;
    double direction, speed;
    Point accel; // as libBulletML has it, with the second number pointing down
    bool is_gone;
    std::unique_ptr<BulletMLRunner> runner;
};

// The host that libBulletML expects: on each turn a bullet runs its actions and then moves. So does a new one.
struct Field {
    std::deque<Bullet> bullets; // the first is the emitter
    Point player;
    double rank;
    int turn;
};

// It changes with the tick, so a roll that is made too early or too late shows, but not with the order of rolls.
// 256ths are exact both in libBulletML's binary numbers and in the library's decimals.
double roll(int tick) {
    return (95 + tick * 159) % 256 / 256.0;
}

class Runner final : public BulletMLRunner {
  public:
    template <typename Source>
    Runner(Source *source, Field &field, Bullet &bullet) : BulletMLRunner(source), m_field(field), m_bullet(bullet) {
    }

    double getBulletDirection() override {
        return m_bullet.direction;
    }
    double getAimDirection() override {
        return std::atan2(m_field.player.x - m_bullet.at.x, m_field.player.z - m_bullet.at.z) / RADIANS;
    }
    double getBulletSpeed() override {
        return m_bullet.speed;
    }
    double getDefaultSpeed() override {
        return 1;
    }
    double getRank() override {
        return m_field.rank;
    }
    double getRand() override {
        return roll(m_field.turn);
    }
    int getTurn() override {
        return m_field.turn;
    }
    void createSimpleBullet(double direction, double speed) override {
        m_field.bullets.push_back({m_bullet.at, direction, speed, {0, 0}, false, nullptr});
    }
    void createBullet(BulletMLState *state, double direction, double speed) override {
        createSimpleBullet(direction, speed);
        m_field.bullets.back().runner = std::make_unique<Runner>(state, m_field, m_field.bullets.back());
    }
    void doVanish() override {
        m_bullet.is_gone = true;
    }
    void doChangeDirection(double direction) override {
        m_bullet.direction = direction;
    }
    void doChangeSpeed(double speed) override {
        m_bullet.speed = speed;
    }
    void doAccelX(double speed) override {
        m_bullet.accel.x = speed;
    }
    void doAccelY(double speed) override {
        m_bullet.accel.z = speed;
    }
    double getBulletSpeedX() override {
        return m_bullet.accel.x;
    }
    double getBulletSpeedY() override {
        return m_bullet.accel.z;
    }

  private:
    Field &m_field;
    Bullet &m_bullet;
};

// Returns where the bullets are, without the emitter.
std::vector<Point> step(Field &field) {
    std::vector<Point> places;
    for (size_t i = 0; i < field.bullets.size(); i++) {
        Bullet &bullet = field.bullets[i];
        if (!bullet.is_gone && bullet.runner)
            bullet.runner->run();
        if (bullet.is_gone)
            continue;
        bullet.at.x += std::sin(bullet.direction * RADIANS) * bullet.speed + bullet.accel.x;
        bullet.at.z += std::cos(bullet.direction * RADIANS) * bullet.speed - bullet.accel.z;
        if (i > 0)
            places.push_back(bullet.at);
    }
    field.turn++;
    return places;
}

double distance(Point a, Point b) {
    return std::hypot(a.x - b.x, a.z - b.z);
}

// Pairs each of ours with the nearest of theirs that is still free, and returns the largest gap. It gives up, with
// infinity, on one that has none within the tolerance.
double largest_gap(const std::vector<Point> &ours, std::vector<Point> theirs, double tolerance) {
    auto by_x = [](Point a, Point b) { return a.x < b.x; };
    std::sort(theirs.begin(), theirs.end(), by_x);
    std::vector<bool> is_taken(theirs.size());
    double largest = 0;
    for (Point own : ours) {
        size_t best = theirs.size();
        double gap = tolerance;
        auto first = std::lower_bound(theirs.begin(), theirs.end(), Point{own.x - tolerance, 0}, by_x);
        for (auto i = static_cast<size_t>(first - theirs.begin()); i < theirs.size() && theirs[i].x <= own.x + gap;
             i++) {
            if (!is_taken[i] && std::fabs(own.z - theirs[i].z) <= gap && distance(own, theirs[i]) <= gap) {
                best = i;
                gap = distance(own, theirs[i]);
            }
        }
        if (best == theirs.size())
            return INFINITY;
        is_taken[best] = true;
        largest = std::max(largest, gap);
    }
    return largest;
}

Point place_of(const bf_fight *fight, const char *actor) {
    bf_actor_info info{};
    bf_actor_get(fight, bf_fight_actor(fight, actor), &info);
    return {info.position.x, info.position.z};
}

struct Result {
    const char *difference = "";
    int ticks = 0;
    size_t most_bullets = 0, most_projectiles = 0; // the second counts emitters too
    double largest_gap = 0;
};

// An emitter is no bullet, but it must be where libBulletML's is. The overrides mark emitters with a radius of 1.
const char *compare_tick(bf_fight *fight, Field &field, double tolerance, Result &result) {
    std::vector<Point> theirs = step(field), ours;
    bf_fight_step(fight);
    bf_events events = bf_fight_events(fight);
    for (int32_t i = 0; i < events.count; i++)
        if (events.items[i].type == BF_EVENT_FAULT)
            return "fault";
    std::vector<bf_projectile> flying(static_cast<size_t>(bf_fight_projectiles(fight, nullptr, 0)));
    bf_fight_projectiles(fight, flying.data(), static_cast<int32_t>(flying.size()));
    double gap = 0;
    for (const bf_projectile &projectile : flying) {
        Point at = {projectile.position.x, projectile.position.z};
        if (projectile.radius == 1)
            gap = std::max(gap, distance(at, field.bullets.front().at));
        else
            ours.push_back(at);
    }
    if (ours.size() != theirs.size())
        return "count";
    gap = std::max(gap, largest_gap(ours, theirs, tolerance));
    if (gap > tolerance)
        return "position";
    result.most_bullets = std::max(result.most_bullets, ours.size());
    result.most_projectiles = std::max(result.most_projectiles, flying.size());
    result.largest_gap = std::max(result.largest_gap, gap);
    return "";
}

} // namespace

int main(int argc, char **argv) {
    enum { FIRST_OVERRIDE = 7 };
    if (argc < FIRST_OVERRIDE)
        return 2;
    bf_load_options options = bf_load_defaults();
    options.overrides = argv + FIRST_OVERRIDE;
    options.override_count = argc - FIRST_OVERRIDE;
    bf_diagnostics problems;
    bf_encounter *encounter = bf_encounter_load_file(argv[2], &options, &problems);
    for (int32_t i = 0; i < problems.count && encounter == nullptr; i++)
        std::fprintf(stderr, "%s\n", problems.items[i].message);
    bf_diagnostics_free(&problems);
    bf_fight *fight = encounter != nullptr ? bf_fight_create(encounter, nullptr) : nullptr;
    if (fight == nullptr)
        return 2;

    BulletMLParserTinyXML parser(argv[1]);
    parser.build();
    Field field{{}, place_of(fight, "player"), std::stod(argv[4]), 0};
    field.bullets.push_back({place_of(fight, "boss"), 180, std::stod(argv[5]), {0, 0}, false, nullptr});
    field.bullets.front().runner = std::make_unique<Runner>(&parser, field, field.bullets.front());
    Result result;
    for (; result.ticks < std::stoi(argv[3]); result.ticks++) {
        result.difference = compare_tick(fight, field, std::stod(argv[6]), result);
        if (*result.difference != '\0')
            break;
    }
    std::printf("{\"difference\": \"%s\", \"ticks\": %d, \"most_bullets\": %zu, \"most_projectiles\": %zu, "
                "\"largest_gap\": %.6f}\n",
                result.difference, result.ticks, result.most_bullets, result.most_projectiles, result.largest_gap);
    bf_fight_free(fight);
    bf_encounter_free(encounter);
    return 0;
}

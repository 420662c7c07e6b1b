# Sets BOSSFIGHT_STB_DIR and BOSSFIGHT_YAML: to the game's choice, to what is installed, or to a pinned release that it
# fetches. FETCHCONTENT_SOURCE_DIR_BOSSFIGHT_STB and FETCHCONTENT_SOURCE_DIR_BOSSFIGHT_LIBYAML name local copies of those.
include(FetchContent)

# SOURCE_SUBDIR names a folder with no CMakeLists.txt, so that only the sources are taken.
function(bossfight_fetch name repository commit)
  FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${commit} SOURCE_SUBDIR no-build)
  FetchContent_MakeAvailable(${name})
  set(fetched "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

find_path(BOSSFIGHT_STB_DIR stb_ds.h PATH_SUFFIXES stb DOC "The folder of stb_ds.h")
if(NOT BOSSFIGHT_STB_DIR)
  bossfight_fetch(bossfight_stb https://github.com/nothings/stb.git 40adb995abeea13612ad73bda031c90e3c0cf821) # stb_ds 0.67
  set(BOSSFIGHT_STB_DIR "${fetched}")
endif()

if(NOT BOSSFIGHT_READS_YAML)
  set(BOSSFIGHT_YAML "")
elseif(NOT BOSSFIGHT_YAML AND TARGET yaml)
  set(BOSSFIGHT_YAML yaml)
elseif(NOT BOSSFIGHT_YAML)
  set(BOSSFIGHT_YAML bossfight_yaml)
  find_path(BOSSFIGHT_YAML_DIR yaml.h DOC "The folder of yaml.h")
  find_library(BOSSFIGHT_YAML_LIBRARY yaml DOC "libyaml")
  if(BOSSFIGHT_YAML_DIR AND BOSSFIGHT_YAML_LIBRARY)
    add_library(bossfight_yaml UNKNOWN IMPORTED GLOBAL)
    set_target_properties(bossfight_yaml PROPERTIES
      IMPORTED_LOCATION "${BOSSFIGHT_YAML_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${BOSSFIGHT_YAML_DIR}")
  else()
    # Only its reading half. Its own build would add tests, options and files to install to the game's.
    bossfight_fetch(bossfight_libyaml https://github.com/yaml/libyaml.git 2c891fc7a770e8ba2fec34fc6b545c672beb37e6) # 0.2.5
    add_library(bossfight_yaml STATIC
      "${fetched}/src/api.c" "${fetched}/src/parser.c" "${fetched}/src/reader.c" "${fetched}/src/scanner.c")
    target_include_directories(bossfight_yaml SYSTEM PUBLIC "${fetched}/include")
    target_compile_definitions(bossfight_yaml PUBLIC YAML_DECLARE_STATIC
      PRIVATE YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=5 YAML_VERSION_STRING="0.2.5")
    target_compile_options(bossfight_yaml PRIVATE -w)
    set_target_properties(bossfight_yaml PROPERTIES
      C_STANDARD 99 C_EXTENSIONS ON C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  endif()
endif()

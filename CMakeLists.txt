# The library alone, for a game's own CMake build: add_subdirectory or FetchContent, then link bossfight::static.
# Meson builds everything else, and tests/install/test_cmake.py keeps the two in step.
cmake_minimum_required(VERSION 3.18...3.31)
project(bossfight VERSION 1.1.0 LANGUAGES C)

option(BOSSFIGHT_READS_YAML "Read YAML with libyaml; without it the library loads packed encounters only" ON)
include(tools/cmake/dependencies.cmake)
include(tools/cmake/kit_table.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS lib/*.c)
if(BOSSFIGHT_READS_YAML)
  list(FILTER sources EXCLUDE REGEX "/yaml_absent\\.c$")
else()
  list(FILTER sources EXCLUDE REGEX "/yaml_(advice|reader)\\.c$")
endif()

# Where the rest is optimised for speed, what runs only while a file loads is optimised for size.
file(GLOB loader lib/source/*.c lib/compile/*.c)
list(FILTER loader EXCLUDE REGEX "/yaml_[a-z]+\\.c$")
set_source_files_properties(${loader} PROPERTIES
  COMPILE_OPTIONS "$<$<OR:$<CONFIG:Release>,$<CONFIG:RelWithDebInfo>>:-Os>")

file(GLOB kits CONFIGURE_DEPENDS lib/std/*.yaml)
bossfight_write_kit_table("${PROJECT_BINARY_DIR}/generated/kit_table.inc" ${kits})

function(bossfight_add_library target kind)
  add_library(${target} ${kind} ${ARGN} ${sources})
  target_include_directories(${target}
    PUBLIC "${PROJECT_SOURCE_DIR}/include"
    PRIVATE "${PROJECT_SOURCE_DIR}/lib" "${PROJECT_BINARY_DIR}/generated")
  target_include_directories(${target} SYSTEM PRIVATE "${BOSSFIGHT_STB_DIR}")
  target_link_libraries(${target} PRIVATE ${BOSSFIGHT_YAML})
  # Each file has private names of its own, so a game's unity build must leave these alone.
  set_target_properties(${target} PROPERTIES
    C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF C_VISIBILITY_PRESET hidden
    POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  if(MSVC)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    target_compile_options(${target} PRIVATE /utf-8 /Gy)
  elseif(NOT WIN32)
    target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
  endif()
endfunction()

bossfight_add_library(bossfight_static STATIC)
add_library(bossfight::static ALIAS bossfight_static)

# It is built only if something links it.
get_property(has_shared GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared)
  bossfight_add_library(bossfight_shared SHARED EXCLUDE_FROM_ALL)
  set_target_properties(bossfight_shared PROPERTIES
    OUTPUT_NAME bossfight DEFINE_SYMBOL BF_BUILDING_SHARED
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  add_library(bossfight::shared ALIAS bossfight_shared)
endif()

cmake_minimum_required(VERSION 3.21)
project(Hexapawn VERSION 1.3.0
    DESCRIPTION "Play against 24 matchboxes and watch them learn"
    LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

option(BUILD_TESTING "Build the tests and the benchmark" ON)
option(HEXAPAWN_SOUND "Play sounds, where the system's headers are found" ON)
option(HEXAPAWN_SPEECH "Read aloud, where the system's headers are found" ON)
option(HEXAPAWN_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(HEXAPAWN_APP_ID org.hexapawn.Hexapawn)

if(WIN32)
    set(CMAKE_INSTALL_BINDIR .)
endif()
include(GNUInstallDirs)
if(EMSCRIPTEN)
    find_package(Qt6 6.8 REQUIRED COMPONENTS Core Widgets)
else()
    find_package(Threads REQUIRED)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets PrintSupport)
endif()

# The moc of Qt 6.4 cannot read <concepts> and <coroutine> of libstdc++ 12; this makes it skip them.
if(Qt6_VERSION VERSION_LESS 6.5)
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS -D_GLIBCXX_COROUTINE)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${HEXAPAWN_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
        $<$<BOOL:${HEXAPAWN_WERROR}>:-Werror>)
endif()
add_compile_definitions(
    HEXAPAWN_VERSION="${PROJECT_VERSION}" HEXAPAWN_APP_ID="${HEXAPAWN_APP_ID}")

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # It takes a joined source for a header, and then objects to local types in coroutines.
    add_compile_options(-Wno-subobject-linkage)
endif()

# Speed matters in core; the rest spends its time in Qt, and -O3 only makes it slower to build.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "")
endif()

# Gives a target all C++ in those folders, compiled as one unit so that Qt's headers are read once.
# Names in anonymous namespaces must therefore differ within a unit.
function(add_joined_sources target unit)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(EMSCRIPTEN)
    return() # A page is not installed, and is tested from outside.
endif()
add_subdirectory(resources)

include(resources/packaging.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

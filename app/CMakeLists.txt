add_library(hexapawn_arguments STATIC arguments.cpp)
target_link_libraries(hexapawn_arguments PUBLIC hexapawn_core)

add_executable(hexapawn-cli cli/commands.cpp cli/main.cpp cli/reports.cpp cli/setup_options.cpp)
target_link_libraries(hexapawn-cli PRIVATE hexapawn_arguments)

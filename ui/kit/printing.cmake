if(UNIX AND NOT APPLE)
    find_package(Cups)
    if(NOT CUPS_FOUND)
        message(WARNING "The headers of CUPS were not found, so printing will go through Qt alone, "
            "which ignores the kit's paper and does not report a refused job.")
    endif()
endif()

if(CUPS_FOUND)
    target_sources(hexapawn_ui PRIVATE ${CMAKE_CURRENT_LIST_DIR}/print_job_cups.cpp)
    target_link_libraries(hexapawn_ui PRIVATE Cups::Cups)
else()
    target_sources(hexapawn_ui PRIVATE ${CMAKE_CURRENT_LIST_DIR}/print_job_native.cpp)
endif()

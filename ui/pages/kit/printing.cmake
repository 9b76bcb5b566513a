if(EMSCRIPTEN)
    set_source_files_properties(pages/kit/kit_dialog_printing.cpp pages/kit/print_job_cups.cpp
        pages/kit/print_job_native.cpp pages/kit/print_job_pages.cpp PROPERTIES HEADER_FILE_ONLY ON)
    return()
endif()
target_link_libraries(hexapawn_ui PUBLIC Qt6::PrintSupport)

if(UNIX AND NOT APPLE)
    find_package(Cups)
    if(NOT CUPS_FOUND)
        message(WARNING "The headers of CUPS were not found, so printing will go through Qt alone, "
            "which ignores the kit's paper and does not report a refused job.")
    endif()
endif()

if(CUPS_FOUND)
    target_link_libraries(hexapawn_ui PRIVATE Cups::Cups)
    set_source_files_properties(pages/kit/print_job_native.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
    set_source_files_properties(pages/kit/print_job_cups.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

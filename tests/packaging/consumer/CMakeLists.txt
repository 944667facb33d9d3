# Someone else's project, which builds the program in the library's page of the docs.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

find_package(twinlamp REQUIRED)

file(READ ${PAGE} page)
string(REGEX MATCH "```cpp\n([^`]*)```" example "${page}")
file(WRITE ${PROJECT_BINARY_DIR}/explorer.cpp "${CMAKE_MATCH_1}")
add_executable(explorer ${PROJECT_BINARY_DIR}/explorer.cpp)
target_link_libraries(explorer PRIVATE twinlamp::session)

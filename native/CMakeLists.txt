pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)

twinlamp_layer(native)
target_link_libraries(twinlamp_native PRIVATE PkgConfig::yaml)

twinlamp_layer(zmachine)

# The story's strings for the things that can be spoken of anywhere.
# A tilde starts the fingerprint of a string, a name is whatever it stands for when the text is
# printed, and anything else is punctuation.
borrow:
  strings:
    # things.yaml
    talk_to_self: ~tyjr7a
    make_self: ~rs4jti
    disembark_self: ~5onpaq
    eat_self: ~j0aru4
    suicide: ~4r2ict
    suicide_unarmed: ~8o2cgv
    throw_self: ~qjq4f5
    take_self: ~yi2tgb
    examine_self: ~xf9w3o or ~ao2wg7
    dig_ground: ~0awvvc
    talk_to_sailor: ~a9wvrz
    examine_sailor: ~872gq7
    sailor_twentieth: ~2qcg3o
    sailor_tenth: ~1se4se
    sailor_greeted: ~p2l5lz
    examine_grue: ~1ehtsd
    find_grue: ~nrxn1l
    listen_grue: ~bbbo1z
    follow_path: ~010mv1
    find_path: ~mb7pfp
    dig_path: ~5txorv
    examine_zorkmid: ~26hofv
    find_zorkmid: ~qfn8vg
    which_stairs: ~3npuup

flags: []

add: [tact]
remove: [act]

name: Example
aliases: [xy]
source: Made up for this test
blanks: 1
totals: {tiles: 24, points: 41}
spelling: {marks: ignored, replace: {k: c}, ignore: ["-"], breaks: [tac|h]}
examples: {Chát: ch a t = 7}

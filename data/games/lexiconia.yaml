# yaml-language-server: $schema=../../schemas/game.schema.json
# A player is dealt 13 letters and rearranges them into words. There is no board.
name: Lexiconia
rack: 13

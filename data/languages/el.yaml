# yaml-language-server: $schema=../../schemas/table.schema.json
name: Greek
source:
  - https://github.com/quackle/quackle/blob/HEAD/data/alphabets/greek.quackle_alphabet
  - https://github.com/cdot/Xanado/blob/HEAD/editions/ελληνικός_Scrabble.json
  - https://github.com/eehouse/xwords/blob/HEAD/xwords4/dawg/Greek/info.txt
  - https://github.com/Scrabble3D/4.0/blob/HEAD/ScrDefaults.qml (langGreek)
  - https://github.com/Scrabble3D/3.1/blob/HEAD/df_greek.inc
  - https://github.com/wI2L/scrabbler/blob/HEAD/cmd/distribution.go (greek)
independent_sources: 3

scores:
  1: [Α, Ε, Η, Ι, Ν, Ο, Σ, Τ]
  2: [Κ, Π, Ρ, Υ]
  3: [Λ, Μ, Ω]
  4: [Γ, Δ]
  8: [Β, Φ, Χ]
  10: [Ζ, Θ, Ξ, Ψ]

counts: {
  Α: 12, Β: 1, Γ: 2, Δ: 2, Ε: 8, Ζ: 1, Η: 7, Θ: 1, Ι: 8, Κ: 4, Λ: 3, Μ: 3, Ν: 6,
  Ξ: 1, Ο: 9, Π: 4, Ρ: 5, Σ: 7, Τ: 8, Υ: 4, Φ: 1, Χ: 1, Ψ: 1, Ω: 3}
blanks: 2
totals: {tiles: 104, points: 206}

spelling:
  marks: ignored  # tonos and dialytika
examples:
  Κόσμος: κ ο σ μ ο σ
  ΛΟΓΟΣ: λ ο γ ο σ
  Θάλασσα: θ α λ α σ σ α
  προϊόν: π ρ ο ι ο ν
  ψυχή: ψ υ χ η

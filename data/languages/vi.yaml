# yaml-language-server: $schema=../../schemas/table.schema.json
name: Vietnamese (Vietboard)
source:
  - https://github.com/thdoan/vietboard/blob/HEAD/lang/vi_letters.js
independent_sources: 1
caveat: One game's own set, not a published edition. Its space tile is left out.

scores:
  1: [A, À, Á, Â, Ầ, Ấ, Ẫ, Ẩ, Ã, Ă, Ằ, Ắ, Ẵ, Ẳ, Ả, Ạ, Ậ, Ặ, E, È, É, Ê, Ề, Ế, Ễ, Ể, Ẽ, Ẻ, Ẹ, Ệ,
    H, I, Ì, Í, Ĩ, Ỉ, Ị, N, O, Ò, Ó, Ô, Ồ, Ố, Ỗ, Ổ, Õ, Ỏ, Ơ, Ờ, Ớ, Ỡ, Ở, Ợ, Ọ, Ộ, T, U, Ù, Ú, Ũ,
    Ủ, Ư, Ừ, Ứ, Ữ, Ử, Ự, Ụ, Ỳ, Ý, Ỹ, Ỷ, Ỵ]
  2: [C, G, M]
  4: [B, D, L, Đ]
  5: [K, P, R]
  8: [S, X, Y]
  10: [Q, V]

counts: {
  A: 6, À: 1, Á: 1, Â: 1, Ầ: 1, Ấ: 1, Ẫ: 1, Ẩ: 1, Ã: 1, Ă: 1, Ằ: 1, Ắ: 1, Ẵ: 1,
  Ẳ: 1, Ả: 1, Ạ: 1, Ậ: 1, Ặ: 1, B: 5, C: 7, D: 5, E: 6, È: 1, É: 1, Ê: 1, Ề: 1,
  Ế: 1, Ễ: 1, Ể: 1, Ẽ: 1, Ẻ: 1, Ẹ: 1, Ệ: 1, G: 7, H: 14, I: 6, Ì: 1, Í: 1, Ĩ: 1,
  Ỉ: 1, Ị: 1, K: 4, L: 5, M: 7, N: 20, O: 6, Ò: 1, Ó: 1, Ô: 1, Ồ: 1, Ố: 1, Ỗ: 1,
  Ổ: 1, Õ: 1, Ỏ: 1, Ơ: 1, Ờ: 1, Ớ: 1, Ỡ: 1, Ở: 1, Ợ: 1, Ọ: 1, Ộ: 1, P: 3, Q: 2,
  R: 3, S: 2, T: 13, U: 6, Ù: 1, Ú: 1, Ũ: 1, Ủ: 1, Ư: 1, Ừ: 1, Ứ: 1, Ữ: 1, Ử: 1,
  Ự: 1, Ụ: 1, V: 2, X: 2, Y: 2, Ỳ: 1, Ý: 1, Ỹ: 1, Ỷ: 1, Ỵ: 1, Đ: 5}
blanks: 6
totals: {tiles: 210, points: 403}

alphabet: [A, À, Ả, Ã, Á, Ạ, Ă, Ằ, Ẳ, Ẵ, Ắ, Ặ, Â, Ầ, Ẩ, Ẫ, Ấ, Ậ, B, C, D, Đ, E, È, Ẻ, Ẽ, É, Ẹ,
    Ê, Ề, Ể, Ễ, Ế, Ệ, G, H, I, Ì, Ỉ, Ĩ, Í, Ị, K, L, M, N, O, Ò, Ỏ, Õ, Ó, Ọ, Ô, Ồ, Ổ, Ỗ, Ố, Ộ, Ơ,
    Ờ, Ở, Ỡ, Ớ, Ợ, P, Q, R, S, T, U, Ù, Ủ, Ũ, Ú, Ụ, Ư, Ừ, Ử, Ữ, Ứ, Ự, V, X, Y, Ỳ, Ỷ, Ỹ, Ý, Ỵ]
vowels: [A, À, Á, Â, Ầ, Ấ, Ẫ, Ẩ, Ã, Ă, Ằ, Ắ, Ẵ, Ẳ, Ả, Ạ, Ậ, Ặ, E, È, É, Ê, Ề, Ế, Ễ, Ể, Ẽ, Ẻ, Ẹ,
  Ệ, I, Ì, Í, Ĩ, Ỉ, Ị, O, Ò, Ó, Ô, Ồ, Ố, Ỗ, Ổ, Õ, Ỏ, Ơ, Ờ, Ớ, Ỡ, Ở, Ợ, Ọ, Ộ, U, Ù, Ú, Ũ, Ủ, Ư,
  Ừ, Ứ, Ữ, Ử, Ự, Ụ, Y, Ỳ, Ý, Ỹ, Ỷ, Ỵ]
spelling:
  replace: {òa: oà, óa: oá, ỏa: oả, õa: oã, ọa: oạ, òe: oè, óe: oé, ỏe: oẻ, õe: oẽ, ọe: oẹ,
    ùy: uỳ, úy: uý, ủy: uỷ, ũy: uỹ, ụy: uỵ, ð: đ}
house_rules:
  - In oa, oe and uy the tone mark is played on the second vowel, on whichever it was written (model-written).
omits: [F, J, W, Z]
examples:
  Việt: v i ệ t
  phở: p h ở
  Đường: đ ư ờ n g
  thúy: t h u ý
  hòa: h o à

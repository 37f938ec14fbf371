/** How hurt a caster is, for a colour or a remark: above half, above a quarter, or at most that. */
export function healthBand(hp: number, maxHp: number): "well" | "hurt" | "low" {
  if (hp * 2 > maxHp) return "well";
  return hp * 4 > maxHp ? "hurt" : "low";
}

export function fold(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .toLowerCase();
}

/** "Bandit", of "Bandit 3". */
export function stemOf(name: string): string {
  return name.replace(/ \d{1,6}$/, "");
}

export function isNamesake(one: string, other: string): boolean {
  return fold(stemOf(one)) === fold(stemOf(other));
}

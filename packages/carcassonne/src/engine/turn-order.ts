/** Who is still playing, and who follows whom. It never changes, so engines share it. */
export class TurnOrder {
  /** By player, resigned or not: the next one who is still playing. */
  readonly next: readonly number[];

  private constructor(
    players: number,
    /** Those who have not resigned, by seat. */
    readonly playing: readonly number[],
  ) {
    const after = (player: number) => playing.find((other) => other > player) ?? playing[0]!;
    this.next = Array.from({ length: players }, (_, player) => after(player));
  }

  static of(players: number): TurnOrder {
    return new TurnOrder(players, [...Array(players).keys()]);
  }

  without(player: number): TurnOrder {
    const playing = this.playing.filter((other) => other !== player);
    return new TurnOrder(this.next.length, playing);
  }

  has(player: number): boolean {
    return this.playing.includes(player);
  }

  /** How many turns after `mover`'s that of another player comes. Both must be playing. */
  wait(mover: number, player: number): number {
    let turns = 0;
    for (let at = mover; at !== player; at = this.next[at]!) turns++;
    return turns;
  }
}

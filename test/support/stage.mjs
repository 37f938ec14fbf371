// A fight of eighteen in each rule system, served, with a link for each kind of seat.
import { castlog } from "./program.mjs";

const STORIES = {
  d100: {
    player: "Mira",
    effect: /^Cinder Lance/,
    cast: [
      'adjust Mira --mp 30 --max-mp 30 --dice manual --skill "Dagger 45 1d4+1" --skill "Dodge 40" --notes "Owes the ferryman a name."',
      "learn Mira Hailburst",
      "learn Mira Blue --charges 2",
      "learn Tobin Lucky",
      'adjust Hale --skill "Sword 60 1d8+2" --skill "Dodge 45"',
      'adjust Bog --skill "Club 50 2d6" --skill "Dodge 15"',
      "add Nyx --hp 20 --mp 6 --magic 70 --mind 11",
      "learn Nyx Adder Leech",
      'add Pip --hp 22 --skill "Sling 55 1d6"',
      'creature Goblin --hp 9 --skill "Spear 45 1d6" --skill "Dodge 30"',
      'creature Archer --hp 8 --skill "Bow 50 1d6" --skill "Dodge 35"',
      "creature Shaman --hp 16 --mp 12 --magic 50 --mind 10 --knows Poppy",
    ],
    inits: "Tobin=19 Nyx=18 Shaman=17 Hale=16 Bog=15 Mira=14 Goblin=12 Archer=9 Pip=7",
    play: [
      "cast Tobin Lucky --on Mira --on Pip --roll 22",
      "cast Tobin Bramble --on Bog --roll 31",
      "cast Nyx Adder --on Shaman --roll 41",
      "cast Nyx Leech --on Bog --roll 88 --heroic",
      'condition "Goblin 2" Prone',
      "pass 1r",
      "next",
      "next",
      "cast Shaman Poppy --on Hale --roll 22",
      "next",
      "next",
      "cast Mira Hail --on Goblin --on Goblin3 --on Goblin4 --roll 18 --amount 11 --resist-roll Goblin=70 --resist-roll Goblin3=55 --resist-roll Goblin4=12",
      "check Bog Club --on Tobin --roll 31 --amount 8",
      "next",
    ],
  },
  "2d6": {
    player: "Anselm",
    effect: /^Kind Hands/,
    cast: [
      'adjust Anselm --skill "Mace 6 1d6+2" --skill "MR 7"',
      "learn Vera Rolling Creeping",
      "learn Anselm Pilgrim",
      'copy Vera "Her Serene Luminance Aurelia Vantongeren-Featherstonehaugh III"',
      "add Llanfairpwllgwyngyllgogerychwyrndrobwllllantysilio --hp 100000 --mp 250000",
      'add Pip --hp 22 --skill "Sling 5 1d6"',
      'creature Goblin --hp 9 --skill "Spear 5 1d6" --skill "MR 3"',
      'creature Archer --hp 8 --skill "Bow 6 1d6"',
      "creature Shaman --hp 16 --mp 12 --magic 7",
    ],
    inits: "Vera=12 Shaman=11 Anselm=10 Her=9 Goblin=8 Llan=7 Archer=6 Grey=5 Pip=4",
    play: [
      "cast Vera Toad --on Grey --roll 5,6 --against 2,3",
      "cast Vera Spark --on Goblin --roll 1,6 --against 2,2 --amount 6",
      "cast Her Frost --on Goblin2 --roll 5,4 --against 2,2 --amount 12",
      "cast Anselm Pilgrim --on Anselm --on Her --roll 4,4 --against 2,3",
      'condition Her "Hopelessly entangled in the bell ropes" --bonus -2 --lasts 3r',
      "pass 1r",
      "next",
      "check Goblin Spear --on Anselm --difficulty 5 --roll 4,5 --against 2,3 --amount 5",
      "next",
      "cast Anselm Dawn",
    ],
  },
};

export async function stage(rules) {
  const cli = castlog();
  const { player, effect, cast, inits, play } = STORIES[rules];
  const name = rules === "d100" ? "Ashen Crown" : "The long and winding chronicle of the Marsh Kings";
  await cli.play(
    `new "${name}" --rules ${rules} --demo`,
    ...cast,
    "encounter Ambush Goblin=6 Archer=4 Shaman",
    "session The sunken mill",
    `fight Ambush ${inits.replace(/\S+/g, "--init $&")}`,
    ...play,
  );
  const [{ ruling }] = (await cli.json("log --search Goblin --last 9")).rulings.filter(({ text }) =>
    /casts (Hail|Spark)/.test(text),
  );
  await cli.say(`amend ${ruling} --halve Goblin --reason "It had cover" --yes`);
  const server = await cli.serve();
  const links = {
    gm: server.link,
    player: (await cli.json(`invite ${player} --name Alice`)).link,
    tv: (await cli.json("invite --spectator")).link,
  };
  await cli.say(["say", "The idol's eyes follow you.", "--to", "Alice"]);
  return { cli, server, links, player, effect };
}

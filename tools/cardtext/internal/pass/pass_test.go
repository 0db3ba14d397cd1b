package pass

import (
	"strings"
	"testing"

	"supportdeck/tools/cardtext/internal/mana"
)

// The cards here are invented.

// check takes pairs of an input and what it must become. A want of "" means unchanged.
func check(t *testing.T, pass func(string) string, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		text, want := pairs[i], pairs[i+1]
		if want == "" {
			want = text
		}
		if got := pass(text); got != want {
			t.Errorf("%q\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestDropReminders(t *testing.T) {
	check(t, dropReminders,
		"Scry 1. (Look.) Gain 3 life. (Yes.)", "Scry 1. Gain 3 life.",
		"(Tap it.)\nFlying  (Up.)", "\nFlying ",
		"Rush (It is quick. (Very.)) now", "Rush now",
		"a) b (c", "")
}

func TestMarkName(t *testing.T) {
	check(t, Face{Name: "Orla, Tide Clerk"}.markName,
		"Orla, Tide Clerk attacks. Orla's power grows. Orlando and orla do not.", "@ attacks. @'s power grows. Orlando and orla do not.",
		"a card named Orla, Tide Clerk, except its name is still Orla", "",
		"Orla, Tide Clerk target", "")
	check(t, Face{Name: "Wren, Reed Seer"}.markName,
		"Create Wren's Lantern, a legendary token. Untap Wren's Lantern and Wren.", "Create Wren's Lantern, a legendary token. Untap Wren's Lantern and @.",
		`When Wren dies, create Wren, Cold Echo, with "Wren, Cold Echo can't block."`, `When @ dies, create Wren, Cold Echo, with "Wren, Cold Echo can't block."`,
		"meld them into Wren, Storm Queen.", "",
		"Wren the Drowned, Wren Twin, Wren of the Fen", "",
		"a token named Eels of Wren, and each Wren planeswalker", "",
		"Sacrifice Wren, Pay 1 life: If you cast Wren, Elves get +1/+1.", "Sacrifice @, Pay 1 life: If you cast @, Elves get +1/+1.",
		"With a card named Bog Newt, Wren flies. Give Wren X counters.", "With a card named Bog Newt, @ flies. Give @ X counters.",
		"Partner with Bog Newt\nWren flies.", "Partner with Bog Newt\n@ flies.")
	check(t, Face{Name: "Drain"}.markName, "Drain target land, then drain it. Exile Drain.", "Drain target land, then drain it. Exile @.")
	check(t, Face{Name: "Ébène"}.markName, "Ébène and Ébènes", "@ and Ébènes")
	check(t, Face{Name: "Splash!"}.markName, "Splash! deals 1.", "@ deals 1.")
	check(t, Face{Name: "Gorm the Damp", Legendary: true}.markName, "Gorm the Damp is Gorm.", "@ is @.")
	check(t, Face{Name: "Feed the Eels"}.markName, "Feed a creature.", "")
	check(t, Face{Name: "Hivis of Nowhere", Legendary: true}.markName, "Untap Hivis.", "Untap @.")
	check(t, Face{Name: "Reed Sentry", Legendary: true}.markName, "Reed creatures", "")
	check(t, Face{}.markName, "No name.", "")
}

func TestLowerCase(t *testing.T) {
	check(t, lowerCase,
		"Prevent damage to him this turn, and to him.", "prevent damage to @ this turn, and to @.",
		"deals damage to him or her", "",
		"He's a Frog. It deals 1 to himself. She's not.", "@ is a frog. it deals 1 to itself. she's not.")
}

func TestUnifyWording(t *testing.T) {
	check(t, Face{Modern: true}.unifyWording,
		`this creature's power, this turn, "tap this land." and this saga`, `@'s power, this turn, "tap this land." and @`,
		"this cardboard", "",
		"[+1]: a\n[−x]: b\n[0]: c [with flying]", "+1: a\n−x: b\n0: c [with flying]",
		"it enters with mana value 2", "")
	check(t, Face{}.unifyWording, "tap this creature", "")
	check(t, Face{Classic: true}.unifyWording,
		"it enters, lands enter tapped, it enters the battlefield. center entered",
		"it enters the battlefield, lands enter the battlefield tapped, it enters the battlefield. center entered",
		"mana value 2", "converted mana cost 2")
}

func TestEncodeSymbols(t *testing.T) {
	check(t, mana.Encode,
		"{2}{w/u}{g}, {t}, {q}: add {c} or {0}", "{^^WUGG}, T, Q: add {CC} or {}",
		"{g}{1}{x}{2/b}{r/p}{s}{e}{p}", "{GG^XX2BRPSSEEPP}",
		"{g/u/p}{c/w}{w/w}{tk}{y}{1000000}", "{(G/U/P)(C/W)(W/W)(TK)(Y)(1000000)}",
		"{1}{t}{1}", "{^}T{^}",
		"} a { b", "")
}

func TestEncodeNumbers(t *testing.T) {
	check(t, encodeNumbers,
		"0, 2 and 20", "&, &^^ and &"+strings.Repeat("^", 20),
		"26, 50, 100 or 10,000", "twenty~six, fifty, one hundred or ten thousand",
		"1,2", "&^,&^^",
		"{2W(1000000)}", "")
}

func TestMarkXAndDashes(t *testing.T) {
	check(t, markXAndDashes,
		"x, box, +x/-x, -&^/-& non-elf", "X, box, +X/-X, -&^/-& non~elf",
		"level &^-&^^\nlevel &^^^+", "level &^~&^^\nlevel &^^^~",
		"+*/-*", "")
}

func TestMarkCounters(t *testing.T) {
	check(t, markCounters,
		"put a wick counter on a wick. remove wick counters.", "countertype % wick\nput a % counter on a wick. remove % counters.",
		"a wick counter and a page counter", "",
		"two counters, more counters, that many counters, a first strike counter, a +&^/+&^ counter", "",
		"a non~lore counter, that player's counters, X counters, a counterpart, be countered", "",
		"a lore counter, a non~lore counter", "countertype % lore\na % counter, a non~lore counter")
}

func TestRenameUncast(t *testing.T) {
	check(t, renameUncast,
		"counter target spell. counter all. counter up to two. counter @. if so, counter it.", "uncast target spell. uncast all. uncast up to two. uncast @. if so, uncast it.",
		"it counters a spell and can't be countered", "it uncasts a spell and can't be uncasted",
		"a % counter that stays, a +&^/+&^ counter a turn, % counters a player has", "",
		"encounter a foe, a counter and a counter it has", "")
}

func TestFoldChoices(t *testing.T) {
	check(t, foldChoices,
		"when it dies, choose two — \n• a. \n• b.\nflying", "when it dies, [&^^ • a. • b.]\nflying",
		"choose one or both —\n• a.\n• b.", "[& • a. • b.]",
		"an opponent chooses one —\n• a.", "an opponent [&^ • a.]",
		"choose one that hasn't been chosen —\n• a.", "[&^ that hasn't been chosen • a.]",
		"choose three. you may repeat.\n• a.", "[&^^^. you may repeat. • a.]",
		"choose one of them.\nflying", "",
		"choose fourteen —\n• a.", "")
}

func TestArrangeLines(t *testing.T) {
	check(t, Face{}.arrangeLines,
		"countertype % wick\n draw. \n\nkicker {RR}\nflying; haste, equip {^}\nward—pay &^ life.", `equip {^}\flying\haste\ward—pay &^ life.\draw.\countertype % wick\kicker {RR}`,
		"draw.\nprotection from red, from blue, and from green, soulshift X, where X is it", `protection from red, from blue, and from green\soulshift X, where X is it\draw.`,
		"flash\nenchant creature, land, or wall\npartner with orla, tide clerk", `enchant creature, land, or wall\flash\partner with orla, tide clerk`,
		"tidefall — draw.\nchoose up to one —\n• flying, haste\nreach", `reach\tidefall — draw.\choose up to one —\• flying, haste`,
		"draw.\nlevel up {^}\nflying, haste", `draw.\level up {^}\flying, haste`,
		"roll.\n&^ | flying", `roll.\&^ | flying`)
	check(t, Face{KeepLineOrder: true}.arrangeLines,
		"draw.\nflying, haste\nequip {^}\nequip frog {}\nequip—pay &^ life.", `equip {^}\equip—pay &^ life.\draw.\flying, haste\equip frog {}`)
}

func TestToASCII(t *testing.T) {
	check(t, toASCII, "— | • − ‘a’ æon déjà ™\tx\n", "~ ~ = - 'a' aeon deja  x", "plain", "", "™ a ™", "a")
}

func TestWholeTexts(t *testing.T) {
	check(t, Face{Name: "Orla, Tide Clerk", Modern: true}.Text,
		"Orla,\u00a0Tide Clerk\u00a0flies.", "@ flies.",
		"Orla deals X damage to each non-Elf.", "@ deals X damage to each non~elf.",
		"{2}{W/U}, Remove a wick counter: Gain 50 life.", `{^^WU}, remove a % counter: gain fifty life.\countertype % wick`,
		"Choose one —\n• Counter target spell.\n• Scry 2.", "[&^ = uncast target spell. = scry &^^.]",
		"Choose one —\r\n• Tap it.\r\n• Scry 2.\r\n", "[&^ = tap it. = scry &^^.]",
		"Equipped creature gets +1/+0.\nEquip {0}", `equip {}\equipped creature gets +&^/+&.`,
		"Kicker {R}\nDraw a card.\nFlash", `flash\draw a card.\kicker {RR}`,
		"Scry 1. (Look.) Gain 3 life. (Yes.)", "scry &^. gain &^^^ life.",
		`When this creature enters, it gains "Tap this creature."`, `when @ enters, it gains "tap this creature."`,
		"[−2]: Add {G/U/P}{C}.", "-&^^: add {(G/U/P)CC}.")
}

func TestOtherFields(t *testing.T) {
	check(t, Name, "Bog\u00a0Newt", "bog newt", "Æon-Newt, Why?!", "aeon~newt, why", "Lending 100,000 Oars", "lending one hundred thousand oars", "Pier 7 | 42", "pier seven ~ forty~two")
	check(t, func(text string) string { return Types(strings.Split(text, ",")...) }, "Eel’s,Power-Plant", "eel's power~plant")
	check(t, Figure, "1+*", "&^+*", "-1", "-&^", "30", "thirty", "X", "")
}

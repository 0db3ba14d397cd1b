package cardtext

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestSpoilers(t *testing.T) {
	const (
		walker = `|1eel of the deep~end|4legendary|5planeswalker|6eel|7twenty~one|0Y|3{WUXX^^}|9Q, {}: draw. then "scry &." do it.\\add a % counter.\countertype % wick|`
		broken = "|9a|9b|3^^||||||||c|\n|5land|"
	)
	plain, gatherer := DecodeOptions{}, DecodeOptions{Gatherer: true}
	for _, test := range []struct {
		card    string
		options DecodeOptions
		want    string
	}{
		{newt, plain, "bog~lamp newt {1}{G}\ncreature ~ newt (common)\nreach\nhaste\n{T}: @ gets +2/-1.\n(2/1)"},
		{newt, gatherer, "Bog-Lamp Newt {1}{G} (Common)\nCreature ~ Newt (2/1)\nReach\nHaste\n{T}: Bog-Lamp Newt gets +2/-1."},
		{walker, plain, "eel of the deep~end {2}{W/U}{X}\nlegendary planeswalker ~ eel (mythic rare)\n" +
			"{Q}, {0}: draw. then \"scry 0.\" do it.\nadd a % counter.\ncountertype % wick\n((21))"},
		{walker, DecodeOptions{Gatherer: true, Forum: true}, "[b]Eel of the Deep-End[/b] [mana]2{WU}X[/mana] (Mythic Rare)\nLegendary Planeswalker ~ Eel ((21))\n" +
			"[mana]Q[/mana], [mana]0[/mana]: Draw. Then \"Scry 0.\" Do it.\nAdd a wick counter."},
		{"|1a|3{^^^^^^^^^^2W}|", DecodeOptions{Forum: true}, "a [mana]10{2W}[/mana]"},
		{"|9[& = a. = b.]\\[& = a. = b. = c.]|", plain, "[choose one or both ~\n= a.\n= b.]\n[choose one or more ~\n= a.\n= b.\n= c.]"},
		{"|9an opponent [&^^ at random = uncast @. = b.]|", gatherer, "An opponent chooses two at random ~\n= Counter @.\n= B."},
		{"|1uncast|9@ can't be uncasted.\\uncast it if a suncaster uncasts a spell.|", gatherer, "Uncast\nUncast can't be countered.\nCounter it if a suncaster counters a spell."},
		{"|9uncast target spell.|", plain, "counter target spell."},
		{"|9[&^. you may repeat. = a.]|", gatherer, "Choose one. You may repeat.\n= A."},
		{"|9[&^ = cut short, % and The {^|", gatherer, "[1 = Cut short, % and The {^"},
		{`|3{^W}|9"a." b. "c {G}"|`, gatherer, "{1}{W?}\n\"A.\" B. \"C {G?}\""},
		{broken, plain, "^^\na\n~~~~~~~~\nland"},
		{broken, DecodeOptions{Dump: true}, "_NONAME_ ^^ _UNPARSED_\n_NOTYPE_\na\n~~\n(1) b\n(10) c\n~~~~~~~~\n_NONAME_ _NOCOST_\nland"},
		{"|1a|5creature|\n\n|||\n\n|1b|", gatherer, "A\nCreature\n\nB"},
		{"|1a|5creature|", DecodeOptions{Gatherer: true, Dump: true}, "A _NOCOST_ _INVALID_\nCreature"},
	} {
		equal(t, decode(t, cardsOf(t, test.card), test.options), test.want+"\n")
	}
}

func TestGathererTextGetsItsCapitalsBack(t *testing.T) {
	for _, printed := range []string{
		"I, II, III — Mill a card.\nIV — Vivify it.\nIX, X — Scry 1.",
		"{1}, {T}, Sacrifice an artifact, creature, or land, Pay {E}{E}: Draw a card, discard a card, then scry 1.",
		"+1: Create Wren's Lantern, a legendary artifact token with \"{T}: Add {G}.\"",
		"When Wren, Reed Seer dies, create a token, then create Wren, Echo of the Fen, a legendary token.",
		`The "tide rule" does not apply.`,
		"Tidefall — When you draw, exile a card. It gains \"Discard a card: Scry 1.\"",
	} {
		card := spell("Wren, Reed Seer", `"text": `+strconv.Quote(printed))
		got := decode(t, cardsOf(t, setOf(`"code": "A"`, card)), DecodeOptions{Gatherer: true})
		equal(t, got, "Wren, Reed Seer (Rare)\nInstant\n"+strings.ReplaceAll(printed, "—", "~")+"\n")
	}
}

func TestARunawayNameIsNotFilledIn(t *testing.T) {
	for _, marks := range []string{strings.Repeat("@%", 1e4), strings.Repeat("%", 30)} {
		card := "|1" + strings.Repeat("a", 250) + "|9" + marks + `\countertype % ` + strings.Repeat("@", 250)
		if got := decode(t, cardsOf(t, card), DecodeOptions{Gatherer: true}); len(got) > len(card)+16<<10 {
			t.Errorf("%d bytes become %d", len(card), len(got))
		}
	}
}

func TestHTMLIsGroupedAndEscaped(t *testing.T) {
	cards := cardsOf(t, "|1l|5land|\n\n|1c|3{^}|\n\n|1m|3{WU}|\n\n|1g|3{GG}|\n\n|1r|3{RR}|\n\n|1b|3{BP}|\n\n|1u|3{UU}|\n\n"+
		`|1<script>|3{WW("><img>)}|9<img src=x>|9<iframe>|`)
	page := decode(t, cards, DecodeOptions{Format: HTML, Dump: true, Nearest: index(t, cardsOf(t, "|1<link>|5land|"))})
	var order []string
	for _, found := range regexp.MustCompile(`<h2>(\w+)</h2><article><h3>(\S+)`).FindAllStringSubmatch(page, -1) {
		order = append(order, found[1]+" "+found[2])
	}
	equal(t, order, []string{"White &lt;script&gt;", "Blue u", "Black b", "Red r", "Green g", "Multicolour m", "Colourless c", "Land l"})
	equal(t, regexp.MustCompile(`<(script|img|iframe|link)|url\(`).FindString(page), "")
}

func TestMSE(t *testing.T) {
	cards := cardsOf(t, `|1the <fen>|5planeswalker|7&^^|0Y|3{^WU}|9ward~pay &^ life.\+&^: uncast a non~elf.\-X: [&^ = tap @. = add {GG}.]|`+
		"\n\n|1a|5creature|6power~plant|8&/&^|\n|1b|5land|9face~down lands untap.|")
	set := decode(t, cards, DecodeOptions{Format: MSE})
	notes := regexp.MustCompile(`\tnotes:\n(\t\t.*\n)+`)
	equal(t, notes.ReplaceAllString(set, ""), `mse version: 0.3.8
game: magic
stylesheet: m15
card:
	stylesheet: m15-mainframe-planeswalker
	loyalty cost 1: +1
	loyalty cost 2: -X
	name: The (fen)
	rarity: mythic rare
	casting cost: 1W/U
	super type: Planeswalker
	loyalty: 2
	rule text:
		Counter a non-elf.
		Choose one — • Tap <atom-cardname><nospellcheck>The (fen)</nospellcheck></atom-cardname>. • Add <sym-auto>G</sym-auto>.
		Ward—Pay 1 life.
	level 1 text:
		Counter a non-elf.
	level 2 text:
		Choose one — • Tap <atom-cardname><nospellcheck>The (fen)</nospellcheck></atom-cardname>. • Add <sym-auto>G</sym-auto>.
	level 3 text:
		Ward—Pay 1 life.
card:
	stylesheet: m15-split-fusable
	name: A
	super type: Creature
	sub type: Power-Plant
	power: 0
	toughness: 1
	rule text:
	name 2: B
	super type 2: Land
	rule text 2:
		Face-down lands untap.
`)
	if first := notes.FindString(set); !strings.Contains(first, "|1the (fen)|\n\t\t\n\t\tthe (fen) {1}{W/U}\n") {
		t.Errorf("the notes are %q", first)
	}

	var packed bytes.Buffer
	equal(t, PackMSE(&packed, []byte(set)), nil)
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		t.Fatal(err)
	}
	unpacked, err := fs.ReadFile(archive, "set")
	equal(t, err, nil)
	equal(t, string(unpacked), set)
}

func TestMSETellsDashesFromHyphens(t *testing.T) {
	face := Face{Text: `jump~start\gain twenty~five life.\suspend &^~{GG}\level &^~&^^\level &^^^~\tidefall ~ a @~like eel\cumulative upkeep~sacrifice a land.`}
	equal(t, ruleLines(&face), []string{
		"Jump-start", "Gain twenty-five life.", "Suspend 1—<sym-auto>G</sym-auto>", "Level 1-2", "Level 3+", "Tidefall — A @-like eel", "Cumulative upkeep—Sacrifice a land.",
	})
}

func TestCreativity(t *testing.T) {
	set, _ := Sample()
	known := index(t, cardsOf(t, set))
	rows := func(card string, forum bool) (cards, names []string) {
		_, lists, _ := strings.Cut(decode(t, cardsOf(t, card), DecodeOptions{Forum: forum, Nearest: known}), "~~ closest cards ~~\n")
		first, second, _ := strings.Cut(lists, "~~ closest names ~~\n")
		return slices.Collect(strings.Lines(first)), slices.Collect(strings.Lines(second))
	}
	cards, names := rows(`|5creature|6beast|8&^^^^^/&^^^^|9reach\trample|3{GG^^^GG}|0O|1fog lodger|`, false)
	equal(t, []int{len(cards), len(names)}, []int{5, 3})
	equal(t, []string{cards[0], names[0]}, []string{"Mudback Grazer: 1.000\n", "Fog Ledger: 0.900\n"})

	cards, names = rows("|1bellowing bullfrog|\n|5land|", true)
	equal(t, len(cards), 10)
	equal(t, names, []string{"[card]Bellowing Bullfrog[/card]: 1.000\n"})

	if _, err := NewIndex(cardsOf(t, "|5land|\n\n|1no type|")); err == nil {
		t.Error("a corpus without a valid card is accepted")
	}
}

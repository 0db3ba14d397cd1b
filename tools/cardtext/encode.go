package cardtext

import (
	"bufio"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"supportdeck/tools/cardtext/internal/mana"
)

// DefaultSeed is the seed that mtgencode shuffles from.
const DefaultSeed = 1371367

// EncodeOptions say how [Encode] writes cards.
type EncodeOptions struct {
	Encoding Encoding
	// ShuffleCards keeps a net from learning the order of the file.
	ShuffleCards bool
	// ShuffleMana shuffles the symbols within each cost.
	ShuffleMana bool
	NoLabels    bool
	// Seed decides every shuffle.
	Seed int64
}

// Encode writes a line for each face, and a blank line after each card. A bad
// card's leftover fields follow its others.
func Encode(w io.Writer, cards []Card, options EncodeOptions) error {
	e := encoder{options, rand.New(rand.NewPCG(uint64(options.Seed), 0))}
	if options.ShuffleCards {
		cards = slices.Clone(cards)
		shuffle(e.random, cards)
	}
	out := bufio.NewWriterSize(w, bufferBytes)
	for _, card := range cards {
		if _, err := out.WriteString(e.card(card) + "\n\n"); err != nil {
			return err
		}
	}
	return out.Flush()
}

type encoder struct {
	EncodeOptions
	random *rand.Rand
}

func shuffle[T any](random *rand.Rand, list []T) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}

func (e encoder) card(card Card) string {
	if e.Encoding.vector {
		return vectorText(card)
	}
	lines := make([]string, len(card.Faces))
	for i, face := range card.Faces {
		lines[i] = e.face(face)
	}
	return strings.Join(lines, "\n")
}

func (e encoder) face(face Face) string {
	if e.ShuffleMana {
		face.Cost, face.Text = e.shuffleMana(face.Cost), e.shuffleMana(face.Text)
	}
	order := []label(e.Encoding.labels())
	if e.Encoding.shuffled {
		shuffle(e.random, order)
	}
	var line strings.Builder
	write := func(l label, value string) {
		line.WriteByte('|')
		if l != 0 && !e.NoLabels && !e.Encoding.unlabelled {
			line.WriteByte(l)
		}
		line.WriteString(value)
	}
	for _, l := range order {
		write(l, *face.field(l))
	}
	for _, extra := range face.leftovers {
		if extra.label == 0 || e.Encoding.has(extra.label) {
			write(extra.label, extra.value)
		}
	}
	if !e.Encoding.shuffled {
		line.WriteByte('|')
	}
	return line.String()
}

// shuffleMana leaves a bad cost alone, since a shuffle could make other symbols of it.
func (e encoder) shuffleMana(text string) string {
	var shuffled strings.Builder
	for piece, braced := range mana.Split(text) {
		if braced {
			if cost, good := mana.Parse(piece); good {
				shuffle(e.random, cost)
				piece = cost.String()
			}
		}
		shuffled.WriteString(piece)
	}
	return shuffled.String()
}

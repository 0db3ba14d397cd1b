package search

import (
	"fmt"
	"math/big"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

func (s *Screen) deckList(answer *worker.Answer) ui.Node {
	var items g.Group
	for i := range answer.Decks.Decks {
		deck := &answer.Decks.Decks[i]
		items = append(items, g.Group{s.deck(answer, deck), s.group(answer, deck)})
	}
	return g.Group{
		deckview.List("Decks", items...),
		ui.Region("more", g.If(answer.Decks.More, s.moreButton(answer, action.OnClick(s, moreDecks{}), "More decks"))),
	}
}

func (s *Screen) deck(answer *worker.Answer, deck *worker.Deck) ui.Node {
	return s.decks.InList(deckview.Found{Deck: deck, Query: &answer.Query})
}

// group offers the other decks with a deck's carriers.
func (s *Screen) group(answer *worker.Answer, first *worker.Deck) ui.Node {
	one := big.NewInt(1)
	if first.Group == 0 || first.GroupCount.Cmp(one) == 0 {
		return nil
	}
	title := g.Text(ui.Counted(new(big.Int).Sub(first.GroupCount, one), "more deck") + " with these carriers")
	if first.Others == nil && s.isFull(answer) {
		return h.P(h.Class("hint"), title)
	}
	return ui.Disclosure(title, first.Others != nil, action.OnClick(s, toggleGroup{first.ID}), func() ui.Node {
		others := first.Others.Decks
		return h.Div(h.Class("group"),
			ui.Each(others, func(i int, _ worker.Deck) ui.Node { return s.deck(answer, &others[i]) }),
			g.If(first.Others.More, s.moreButton(answer, action.OnClick(s, moreOfGroup{first.ID}), "More with these carriers")))
	})
}

func (s *Screen) isFull(answer *worker.Answer) bool { return s.pageLimit(countShown(answer)) <= 0 }

func (s *Screen) moreButton(answer *worker.Answer, more action.Click, label string) ui.Node {
	if s.isFull(answer) {
		return ui.Hint(fmt.Sprintf("The page stops at %s. A download can hold more.", ui.Few(countShown(answer), "deck")))
	}
	return ui.MoreButton(more, label)
}

package share

import (
	"cmp"
	"image"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/platform"
)

// The picture's measures, in pixels.
const (
	width, margin              = 1080, 48
	headHeight, footHeight     = 210, 90
	rowHeight, rowGap, stripe  = 84, 12, 10
	starsEnd, nameEnd, costsAt = 170, 760, 930
)

// Its colours are those of the dark theme.
const (
	pageColour, panelColour = "#0a1020", "#1c2743"
	ink, muted, glow, good  = "#e9eefc", "#9eabcc", "#ffb847", "#5fe0cf"
)

var rarityColours = [dataset.MaxRarity + 1]string{1: "#a9b2c7", 2: "#6fd99a", 3: "#76bcff", 4: "#c9a4ff", 5: "#ffcf5c"}

type canvas struct{ platform.Picture }

func (c *canvas) box(area image.Rectangle, colour string) {
	c.Boxes = append(c.Boxes, platform.Box{Rectangle: area, Colour: colour})
}

func (c *canvas) label(area image.Rectangle, align string, size int, colour, text string) {
	font := "600 " + strconv.Itoa(size) + "px Oxanium, system-ui, sans-serif"
	c.Labels = append(c.Labels, platform.Label{Box: platform.Box{Rectangle: area, Colour: colour}, Text: text, Font: font, Align: align})
}

// picture draws a deck as a list, which stays readable in a chat's preview.
func picture(name string, deck solver.RatedBuild) platform.Picture {
	const right = width - margin
	foot := headHeight + len(deck.Cards)*(rowHeight+rowGap)
	c := &canvas{platform.Picture{Size: image.Pt(width, foot+footHeight)}}
	c.box(image.Rectangle{Max: c.Size}, pageColour)
	c.box(image.Rect(0, 0, width, stripe), glow)
	c.label(image.Rect(margin, 40, nameEnd, 110), "left", 52, ink, cmp.Or(name, "Support deck"))
	c.label(image.Rect(nameEnd+margin, 40, right, 110), "right", 52, glow, "Cost "+strconv.Itoa(deck.Cost))
	c.label(image.Rect(margin, 120, right, 180), "left", 40, glow, cardview.Levels(deck.Levels))
	for i, card := range deck.Cards {
		c.card(card, headHeight+i*(rowHeight+rowGap))
	}
	c.label(image.Rect(margin, foot, right, foot+footHeight-rowGap), "right", 26, muted, page.SiteName)
	return c.Picture
}

func (c *canvas) card(card solver.Placed, top int) {
	const pad = 24
	column := func(from, to int) image.Rectangle { return image.Rect(from, top, to, top+rowHeight) }
	c.box(column(margin, width-margin), panelColour)
	c.box(column(margin, margin+stripe), rarityColours[card.Rarity])
	c.label(column(margin+stripe, starsEnd), "center", 36, rarityColours[card.Rarity], cardview.Stars(card.Rarity))
	c.label(column(starsEnd, nameEnd), "left", 36, ink, card.Name)
	if card.State != dataset.Base {
		c.label(column(nameEnd+pad, costsAt), "right", 26, good, strings.ToUpper(card.State.String()))
	}
	c.label(column(costsAt, width-margin-pad), "right", 36, ink, strconv.Itoa(card.CostAt(card.State)))
}

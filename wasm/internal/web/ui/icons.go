package ui

import (
	"io"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// An Icon is the outline of a picture, as an SVG path on a grid of 24.
type Icon string

// The icons.
const (
	BookmarkIcon Icon = "M6 3h12v18l-6-5-6 5z"
	ShareIcon    Icon = "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2"
	StarIcon     Icon = "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z"
	BookIcon     Icon = "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14"
	CardsIcon    Icon = "M8 3h11v15H8zM5 7v14h11"
	CheckIcon    Icon = "M5 13l4 4L19 7"
	ChevronIcon  Icon = "M6 9l6 6 6-6"
	CloseIcon    Icon = "M7 7l10 10M17 7L7 17"
	DownloadIcon Icon = "M12 4v11M7 11l5 5 5-5M5 20h14"
	FlagIcon     Icon = "M5 21V4h14v10H5M12 4v10M5 9h14"
	LinkIcon     Icon = "M10 8H7a4 4 0 000 8h3M14 8h3a4 4 0 010 8h-3M9 12h6"
	MinusIcon    Icon = "M6 12h12"
	PencilIcon   Icon = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4"
	PinIcon      Icon = "M9 3h6l-1 6 4 5H6l4-5zM12 14v7"
	PlusIcon     Icon = "M6 12h12M12 6v12"
	ScalesIcon   Icon = "M12 4v16M8 20h8M5 7h14M5 7l-3 8h6zM19 7l-3 8h6z"
	SlidersIcon  Icon = "M4 7h16M4 17h16M9 4v6M15 14v6"
	StairsIcon   Icon = "M3 20h6v-5h6V9h6V4"
	SwordsIcon   Icon = "M4 4l16 16M20 4L4 20M14 19l5-5M5 14l5 5"
	TargetIcon   Icon = "M12 5a7 7 0 100 14 7 7 0 000-14M12 2v6M12 16v6M2 12h6M16 12h6"
	UndoIcon     Icon = "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-3"
	UploadIcon   Icon = "M12 16V5M7 9l5-5 5 5M5 20h14"
	WarningIcon  Icon = "M12 3l10 18H2zM12 10v5M12 17.5v1"
)

// Render makes an icon a node.
func (icon Icon) Render(w io.Writer) error {
	// A page has hundreds, and nodes for each would be slow. An outline needs no escapes.
	_, err := io.WriteString(w, `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="`+string(icon)+`"></path></svg>`)
	return err
}

// Path returns an SVG path. The CSP bans inline styles, so its class gives its look.
func Path(class, outline string, children ...Node) Node {
	return g.El("path", g.If(class != "", h.Class(class)), g.Attr("d", outline), g.Group(children))
}

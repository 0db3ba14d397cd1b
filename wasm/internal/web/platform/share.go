package platform

import "image"

// A Shared is what goes to the device's share sheet. It has one of its fields.
type Shared struct {
	URL, Text string
	// Image is a PNG file.
	Image *File
}

// A Picture is boxes with text over them. Colours and fonts are written as in CSS.
type Picture struct {
	Size   image.Point
	Boxes  []Box
	Labels []Label
}

// A Box is a filled rectangle.
type Box struct {
	image.Rectangle
	Colour string
}

// A Label is a line of text in the middle of a box's height. It is squeezed if it is wider than the box.
type Label struct {
	Box
	Text, Font string
	// Align is "left", "center" or "right".
	Align string
}

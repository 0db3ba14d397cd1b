//go:build js && wasm

package browser

import (
	"encoding/base64"
	"strings"

	"supportdeck/wasm/internal/web/platform"
)

func (w *window) Share(shared platform.Shared, instead func()) {
	data := global.get("Object").construct()
	switch {
	case shared.Image != nil:
		data.set("files", list{global.get("File").construct(list{bytesValue(shared.Image.Content)}, shared.Image.Name, object{"type": "image/png"})})
	case shared.URL != "":
		data.set("url", shared.URL)
	default:
		data.set("text", shared.Text)
	}
	navigator := global.get("navigator")
	if !navigator.call("canShare", data).truthy() {
		instead()
		return
	}
	w.await(navigator.call("share", data), func(result value) {
		// Closing the sheet is no failure.
		if result.err != nil && !strings.HasPrefix(result.err.Error(), "AbortError") {
			instead()
		}
	})
}

// PNG does not wait for a blob, because a share sheet opens only right after a tap.
func (*window) PNG(picture platform.Picture) ([]byte, error) {
	canvas := document().call("createElement", "canvas")
	canvas.set("width", picture.Size.X)
	canvas.set("height", picture.Size.Y)
	pen := canvas.call("getContext", "2d")
	for _, box := range picture.Boxes {
		pen.set("fillStyle", box.Colour)
		pen.call("fillRect", box.Min.X, box.Min.Y, box.Dx(), box.Dy())
	}
	pen.set("textBaseline", "middle")
	for _, label := range picture.Labels {
		middle := label.Min.Add(label.Max).Div(2)
		x := map[string]int{"left": label.Min.X, "center": middle.X, "right": label.Max.X}[label.Align]
		pen.set("fillStyle", label.Colour)
		pen.set("font", label.Font)
		pen.set("textAlign", label.Align)
		pen.call("fillText", label.Text, x, middle.Y, label.Dx())
	}
	url := canvas.call("toDataURL", "image/png")
	if url.err != nil {
		return nil, url.err
	}
	_, encoded, _ := strings.Cut(url.text(), ",")
	return base64.StdEncoding.DecodeString(encoded)
}

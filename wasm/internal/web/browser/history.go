//go:build js && wasm

package browser

import (
	"maps"
	"slices"
	"strings"
	"time"

	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/storage"
)

// maxPlaces is as many entries as browsers keep for their Back button.
const maxPlaces = 50

// A history numbers the entries of the Back button, and keeps the place at which
// each was left. The browser would restore it before the screen is drawn again.
type history struct {
	// entry is the number of the current one, and fragment its URL's.
	entry    int
	fragment string
	places   map[int]place
	draft    *storage.Draft[map[int]place]
}

func newHistory(host platform.Host) history {
	global.get("history").set("scrollRestoration", "manual")
	h := history{places: map[int]place{}, draft: storage.NewDraft[map[int]place](host, "places", 1)}
	kept, _ := h.draft.Load()
	maps.Copy(h.places, kept)
	return h
}

func currentFragment() string {
	_, fragment, _ := strings.Cut(global.get("location").get("href").text(), "#")
	return fragment
}

// currentEntry returns 0 for an entry that has no number yet.
func currentEntry() int { return global.get("history").get("state").number() }

func (h *history) unchanged() bool {
	return h.entry != 0 && h.entry == currentEntry() && h.fragment == currentFragment()
}

// leave keeps the place of the current entry.
func (h *history) leave(at place) {
	if h.entry == 0 {
		return
	}
	h.places[h.entry] = at
	if len(h.places) > maxPlaces {
		delete(h.places, slices.Min(slices.Collect(maps.Keys(h.places))))
	}
}

// close keeps the places through a reload, or a visit to another page.
func (h *history) close(at place) {
	h.leave(at)
	h.draft.Save(h.places)
}

// arrive follows the browser to another entry. If the user has been there, it
// returns the place at which they left it, if that is known.
func (h *history) arrive() (left *place, returned bool) {
	entry := currentEntry()
	if entry == 0 {
		h.number()
		h.fragment = currentFragment()
		global.get("history").call("replaceState", h.entry, "")
		return nil, false
	}
	h.entry, h.fragment = entry, currentFragment()
	if at, known := h.places[entry]; known {
		left = &at
	}
	return left, true
}

// number goes by the clock, so that no number comes twice after a reload.
func (h *history) number() { h.entry = max(h.entry+1, int(time.Now().UnixMilli())) }

// set reports whether the browser has taken the URL.
func (h *history) set(fragment string, step bool) bool {
	method, before := "replaceState", h.entry
	if step {
		method = "pushState"
		h.number()
	}
	// Some browsers refuse with an error, and others by doing nothing.
	global.get("history").call(method, h.entry, "", "#"+fragment)
	h.fragment = currentFragment()
	wanted := global.get("URL").construct("#"+fragment, global.get("location").get("href"))
	taken := wanted.get("href").text() == global.get("location").get("href").text()
	if !taken {
		h.entry = before
	}
	return taken
}

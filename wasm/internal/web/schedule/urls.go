package schedule

import "time"

// retryPause is for a URL that the browser refuses, as Safari does after 100 in a row.
const retryPause = time.Second

type urlChange struct {
	fragment string
	step     bool
}

// A urlWriter holds URLs back until the page is drawn, since each is much work for the browser.
type urlWriter struct {
	page    Page
	pending []urlChange
	// refused is the last one if the browser has not taken it, or nil.
	refused *urlChange
}

// SetURL changes the URL with the next drawing. A step can be undone with the Back button.
func (w *urlWriter) SetURL(fragment string, step bool) {
	w.pending = append(w.pending, urlChange{fragment, step})
}

// DropURLs forgets those that are not written yet, for the browser has gone elsewhere.
func (w *urlWriter) DropURLs() { w.pending, w.refused = nil, nil }

// WriteURLs writes those that are held back, as it must before the browser follows a link.
func (w *urlWriter) WriteURLs() {
	for _, change := range w.pending {
		w.write(change)
	}
	w.pending = nil
}

func (w *urlWriter) write(change urlChange) {
	change.step = change.step || w.refused != nil && w.refused.step
	w.refused = nil
	if w.page.WriteURL(change.fragment, change.step) {
		return
	}
	w.refused = &change
	w.page.After(retryPause, func() {
		if w.refused == &change {
			w.write(change)
		}
	})
}

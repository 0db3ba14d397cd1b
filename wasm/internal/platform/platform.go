// Package platform is the line between a page's logic and the browser. Package
// browser implements it for real, and package platformtest for tests.
package platform

import "supportdeck/wasm/internal/jobs"

// An ActionName is what a view writes in data-action.
type ActionName string

// An Action is something that happened, as a page's logic sees it.
type Action struct {
	Name ActionName
	// Arg is the element's data-arg, and Value what a field holds.
	Arg, Value string
	// Files are those that the user chose or dropped.
	Files []File
}

// The actions that come from the browser and not from a view.
const (
	// Navigated has the URL's fragment, without "#", as its Value.
	Navigated ActionName = "navigated"
	// StorageChanged says that another tab has saved something.
	StorageChanged ActionName = "storage-changed"
	OfflineReady   ActionName = "offline-ready"
	UpdateReady    ActionName = "update-ready"
	// Broke has an unexpected error as its Value.
	Broke ActionName = "broke"
)

// MaxFileBytes is the most that is read of a user's file. It is just past every
// limit on one, so a cut file is refused as too large.
const MaxFileBytes = 64<<20 + 1

// A File is a user's file.
type File struct {
	// Name is the path within what the user chose, with forward slashes.
	Name    string
	Content []byte
}

// Storage keeps text between visits. Tabs share it, and it may be full or blocked.
type Storage interface {
	// Load returns "" for a key that has nothing.
	Load(key string) (string, error)
	// Store removes the key if the text is "".
	Store(key, text string) error
}

// A Host is all that a page's logic may ask of the browser.
type Host interface {
	jobs.Runtime
	Storage
	// SetFragment changes the URL without a Navigated action. A step can be
	// undone with the browser's Back button.
	SetFragment(fragment string, step bool)
	// Remember keeps text for the site's other pages in this tab, as far as the browser allows.
	Remember(key, text string)
	Recall(key string) string
	// Address returns the page's URL without its fragment.
	Address() string
	// ScrollTo brings the element with that id to the top of the window.
	ScrollTo(id string)
	Download(name string, content []byte)
	// Copy puts text on the clipboard, and then says whether that was allowed.
	Copy(text string, done func(copied bool))
	// Update reloads the page as the version that UpdateReady announced.
	Update()
}

// Package platform is the line between a page's logic and the browser. Package
// browser implements it for real, and package headless for tests and the build.
package platform

import "supportdeck/wasm/internal/web/jobs"

// MaxFileBytes is the most that is read of a user's file. It is just past every
// limit on one, so a cut file is refused as too large.
const MaxFileBytes = 64<<20 + 1

// A File is a user's file.
type File struct {
	// Name is the path within what the user chose, with forward slashes.
	Name    string
	Content []byte
}

// Storage keeps text. It may be full or blocked.
type Storage interface {
	// Load returns "" for a key that has nothing.
	Load(key string) (string, error)
	// Store removes the key if the text is "".
	Store(key, text string) error
}

// A Host is all that a page's logic may ask of the browser.
type Host interface {
	jobs.Runtime
	// Storage lasts between visits, and all tabs share it.
	Storage() Storage
	// KeepStorage asks the browser not to erase that. Some put the question to the user.
	KeepStorage()
	// TabStorage outlasts a reload and a visit to another page, but not the tab.
	TabStorage() Storage
	// TabID differs between tabs, and lasts as long as their storage.
	TabID() string
	// SetFragment changes the URL. A step can be undone with the Back button.
	SetFragment(fragment string, step bool)
	// Address returns the URL of the site's first page.
	Address() string
	// ScrollTo brings the element with that id to the top of the window, once the page is drawn.
	ScrollTo(id string)
	Download(name string, content []byte)
	// Copy puts text on the clipboard, and then says whether that was allowed.
	Copy(text string, done func(copied bool))
	// Share opens the device's share sheet. If there is none that takes this, or it is refused, it calls instead.
	Share(shared Shared, instead func())
	PNG(Picture) ([]byte, error)
	// Update reloads the page as the site's newest version.
	Update()
}

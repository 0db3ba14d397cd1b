// Package start is the main function of the site's binaries. In the browser, a
// binary runs as a page or as a worker. The build runs it natively, to draw its
// HTML files with the same views, so that they show before the binary arrives.
package start

import (
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
)

// A Binary is one of the site's programs.
type Binary struct {
	Name string
	// Files are all of the site's. The binary draws those that run it.
	Files []page.File
	// Page is nil if the binary is only a worker, and Worker if it is only a page.
	Page   page.Starter
	Worker func() jobs.Server
}

//go:build js && wasm

package tools

import (
	"supportdeck/wasm/internal/web/browser"
	"supportdeck/wasm/internal/web/platform"
)

func newFileStore(host platform.Host) platform.FileStore { return browser.NewFileStore(host) }

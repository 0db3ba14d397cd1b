//go:build !js

package tools

import (
	"supportdeck/wasm/internal/web/headless"
	"supportdeck/wasm/internal/web/platform"
)

func newFileStore(host platform.Host) platform.FileStore { return headless.NewFileStore(host) }

//go:build js && wasm

package browser

import "supportdeck/wasm/internal/platform"

// actors says which elements act on each type of event.
var actors = map[string]string{
	"click":  "button[data-action], svg [data-action]",
	"input":  ":is(input:not([type=file]), textarea, select)[data-action]",
	"change": "input[type=file][data-action]",
	"submit": "form[data-action]",
}

// handle turns a DOM event into the action that its element names.
func (p *page) handle(event value) {
	kind := event.get("type").text()
	if kind == "action" {
		p.program.Do(platform.Action{Name: platform.ActionName(event.get("detail").text())})
		return
	}
	element := event.get("target").call("closest", actors[kind])
	if !element.present() {
		return
	}
	action := platform.Action{
		Name:  platform.ActionName(element.call("getAttribute", "data-action").text()),
		Arg:   element.call("getAttribute", "data-arg").text(),
		Value: element.get("value").text(),
	}
	if kind != "change" {
		p.program.Do(action)
		return
	}
	files := element.get("files").elements()
	// Else choosing the same file again, once it is mended, would not be a change.
	element.set("value", "")
	p.readFiles(action, files)
}

// readFiles does the action once it has the content of every file.
func (p *page) readFiles(action platform.Action, files []value) {
	if len(files) == 0 {
		p.program.Do(action)
		return
	}
	p.await(files[0].call("slice", 0, platform.MaxFileBytes).call("arrayBuffer"), func(buffer value) {
		if p.report(buffer.err); buffer.err == nil {
			content := global.get("Uint8Array").construct(buffer).bytes()
			action.Files = append(action.Files, platform.File{Name: files[0].get("name").text(), Content: content})
			p.readFiles(action, files[1:])
		}
	})
}

//go:build js && wasm

package browser

import (
	"slices"

	"supportdeck/wasm/internal/platform"
)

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
	if detail := event.get("detail"); kind == "action" {
		p.readFiles(platform.Action{Name: platform.ActionName(detail.get("name").text())}, p.chosen(detail.get("files")))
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
	files := p.chosen(loader().call("withPaths", element.get("files")))
	// Else choosing the same file again, once it is mended, would not be a change.
	element.set("value", "")
	p.readFiles(action, files)
}

// chosen returns the loader's {path, file} objects that the program wants read.
func (p *page) chosen(list value) []value {
	files := list.elements()
	if p.program.Choose == nil {
		return files
	}
	paths := make([]string, len(files))
	for i, file := range files {
		paths[i] = file.get("path").text()
	}
	wanted := p.program.Choose(paths)
	return slices.DeleteFunc(files, func(file value) bool { return !slices.Contains(wanted, file.get("path").text()) })
}

// readFiles does the action once it has the content of every file.
func (p *page) readFiles(action platform.Action, files []value) {
	if len(files) == 0 {
		p.program.Do(action)
		return
	}
	p.await(files[0].get("file").call("slice", 0, platform.MaxFileBytes).call("arrayBuffer"), func(buffer value) {
		p.report(buffer.err)
		if buffer.err == nil {
			content := global.get("Uint8Array").construct(buffer).bytes()
			action.Files = append(action.Files, platform.File{Name: files[0].get("path").text(), Content: content})
			p.readFiles(action, files[1:])
		}
	})
}

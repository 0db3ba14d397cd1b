package atlas

import (
	"bytes"

	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/files"
)

type toggleMaximal struct{}

func (toggleMaximal) Do(s *Screen) {
	setting := query.SetOwn{Key: maximalKey}
	if !s.maximalOnly() {
		setting.Value = "1"
	}
	setting.Do(s.editor)
}

type scrollTable struct{}

func (scrollTable) Do(s *Screen, offset int) { s.list.scrolled = offset }

type download struct{ file files.AtlasFile }

func (a download) Do(s *Screen) {
	var packed bytes.Buffer
	for _, row := range s.list.rows {
		packed.Write(row)
	}
	s.downloads.Add(files.AtlasExport{Set: s.app.Sets.Ref, Rows: packed.Bytes(), File: a.file})
}

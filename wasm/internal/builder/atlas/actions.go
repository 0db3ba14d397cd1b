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

type download struct{ format files.AtlasFormat }

func (a download) Do(s *Screen) {
	var packed bytes.Buffer
	for _, row := range s.list.rows {
		packed.Write(row)
	}
	s.downloads.Add(files.AtlasExport{Set: s.app.Sets.Ref, Format: a.format, Rows: packed.Bytes()})
}

type downloadByCap struct{ format files.AtlasFormat }

func (a downloadByCap) Do(s *Screen) {
	s.downloads.Add(files.AtlasExport{Set: s.app.Sets.Ref, Format: a.format, ByCap: new(s.weighed()), Mine: s.editor.Search().Mine})
}

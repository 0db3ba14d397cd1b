package fileworker

import (
	"bufio"
	"fmt"
	"io"

	"supportdeck/solver"
	"supportdeck/solver/atlasfile"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/jobs"
)

var tableFormats = map[files.AtlasFile]atlasfile.Format{
	files.AtlasCSV: atlasfile.CSV, files.AtlasMarkdown: atlasfile.Markdown, files.AtlasWikitext: atlasfile.Wikitext,
}

func writeAtlas(job *jobs.Job[jobs.File], request files.AtlasExport) error {
	set, err := request.Set.Load()
	if err != nil {
		return err
	}
	var rows []solver.AtlasRow
	for _, row := range cards.SplitAtlas(set, request.Rows) {
		rows = append(rows, row.Unpack(set))
	}
	return job.Download(string(request.File), func(file io.Writer) error {
		if format, isTable := tableFormats[request.File]; isTable {
			return atlasfile.Write(file, format, set, rows)
		}
		text := bufio.NewWriterSize(file, 1<<16)
		for _, row := range rows {
			fmt.Fprintln(text, cardview.DeckText(row.RatedBuild))
		}
		return text.Flush()
	})
}

package fileworker

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/atlasfile"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/jobs"
)

func writeAtlas(job *jobs.Job[jobs.File], request files.AtlasExport) error {
	set, err := request.Set.Load()
	if err != nil {
		return err
	}
	stem, table := "atlas", atlasfile.Table{Set: set}
	for _, row := range cards.SplitAtlas(set, request.Rows) {
		table.Rows = append(table.Rows, row.Unpack(set))
	}
	if request.ByCap != nil {
		stem = "best-by-cap"
		table, err = bestByCap(job, set, *request.ByCap, request.Mine)
		if err != nil {
			return err
		}
	}
	if request.Format == files.AtlasText {
		var text []byte
		for _, row := range table.Rows {
			text = fmt.Appendln(text, cardview.DeckText(row.RatedBuild))
		}
		return download(job, stem+".txt", text)
	}
	contents, err := table.Files(stem, atlasfile.Format(request.Format))
	if err != nil {
		return err
	}
	if names := slices.Collect(maps.Keys(contents)); len(names) == 1 {
		return download(job, names[0], contents[names[0]])
	}
	return downloadZip(job, stem+".wiki.zip", contents)
}

func bestByCap(ctx context.Context, set *dataset.Set, q solver.Query, mine string) (atlasfile.Table, error) {
	if mine != "" {
		holdings, err := cards.CollectionFormat.Decode(mine)
		if err != nil {
			return atlasfile.Table{}, err
		}
		q.Collection = &dataset.Collection{Holdings: holdings}
	}
	return atlasfile.ByCap(ctx, set, q)
}

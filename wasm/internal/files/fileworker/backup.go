package fileworker

import (
	"bytes"
	"errors"
	"fmt"

	"supportdeck/dataset/usertext"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/platform"
)

func readBackup(job *jobs.Job[cards.Backup], given []platform.File) error {
	if len(given) > 1 {
		return errors.New("choose one backup at a time")
	}
	backup, err := parseBackup(given[0].Content)
	if err != nil {
		return fmt.Errorf("nothing was restored from %s: %w", given[0].Name, err)
	}
	return job.Send(backup)
}

func parseBackup(content []byte) (cards.Backup, error) {
	text, err := usertext.Read(bytes.NewReader(content))
	if err != nil {
		return cards.Backup{}, err
	}
	return cards.ParseBackup(text)
}

package cardtextpage

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"supportdeck/tools/cardtext"
)

// A task is one of the command line's three commands, by its label.
type task string

const (
	decode    task = "Decode"
	encode    task = "Encode"
	summarize task = "Summarize"
)

// An option is a switch, by its label.
type option string

const (
	gatherer   option = "Gatherer style"
	forum      option = "Forum markup"
	dump       option = "Dump"
	creativity option = "Closest cards"

	shuffleCards  option = "Shuffle the cards"
	shuffleMana   option = "Shuffle mana"
	noLabels      option = "No labels"
	keepLineOrder option = "Keep the order of lines"
	classic       option = "Classic wording"
)

// A form holds the user's choices, as typed.
type form struct {
	Task                   task
	Encoding, Fields, Seed string
	On                     map[option]bool
	// Shown is how many cards the page wants.
	Shown int
}

func (f form) readOptions() (cardtext.ReadOptions, error) {
	fields := ""
	if f.Encoding == "custom" {
		fields = f.Fields
	}
	encoding, err := cardtext.ParseEncoding(f.Encoding, fields)
	if err == nil && f.Task != encode && !encoding.Readable() {
		err = fmt.Errorf("the encoding %s can only be written, so choose another", f.Encoding)
	}
	encodes := f.Task == encode
	return cardtext.ReadOptions{Encoding: encoding, Classic: encodes && f.On[classic], KeepLineOrder: encodes && f.On[keepLineOrder]}, err
}

func (f form) encodeOptions(encoding cardtext.Encoding) (cardtext.EncodeOptions, error) {
	seed, err := strconv.ParseInt(strings.TrimSpace(f.Seed), 10, 64)
	if err != nil {
		return cardtext.EncodeOptions{}, errors.New("the seed must be a whole number, in digits only")
	}
	return cardtext.EncodeOptions{Encoding: encoding, ShuffleCards: f.On[shuffleCards], ShuffleMana: f.On[shuffleMana], NoLabels: f.On[noLabels], Seed: seed}, nil
}

func (f form) decodeOptions() cardtext.DecodeOptions {
	return cardtext.DecodeOptions{Gatherer: f.On[gatherer], Forum: f.On[forum], Dump: f.On[dump]}
}

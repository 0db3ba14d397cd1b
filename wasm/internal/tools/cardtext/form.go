package cardtext

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"supportdeck/tools/cardtext"
)

// A task is one of the command line's three commands.
type task string

const (
	decode    task = "decode"
	encode    task = "encode"
	summarize task = "summarize"
)

var tasks = []task{decode, encode, summarize}

// An option is a switch, by its key in the stored form.
type option string

const (
	gatherer     option = "gatherer"
	forum        option = "forum"
	dump         option = "dump"
	closestCards option = "closestCards"

	shuffleCards  option = "shuffleCards"
	shuffleMana   option = "shuffleMana"
	noLabels      option = "noLabels"
	keepLineOrder option = "keepLineOrder"
	classic       option = "classic"
)

// customEncoding is the one that takes a list of fields.
const customEncoding = "custom"

// A form holds the user's choices, as typed.
type form struct {
	Task     task            `json:"task"`
	Encoding string          `json:"encoding"`
	Fields   string          `json:"fields"`
	Seed     string          `json:"seed"`
	On       map[option]bool `json:"on"`
}

func blankForm() form {
	return form{
		Task: decode, Encoding: "std", Fields: "1539", Seed: strconv.Itoa(cardtext.DefaultSeed),
		On: map[option]bool{gatherer: true, shuffleCards: true},
	}
}

// Valid implements tools.Form.
func (f form) Valid() bool {
	return f.On != nil && slices.Contains(tasks, f.Task) && slices.Contains(cardtext.EncodingNames(), f.Encoding)
}

func (f form) readOptions() (cardtext.ReadOptions, error) {
	fields := ""
	if f.Encoding == customEncoding {
		fields = f.Fields
	}
	encoding, err := cardtext.ParseEncoding(f.Encoding, fields)
	encodes := f.Task == encode
	if err == nil && !encodes && !encoding.Readable() {
		err = fmt.Errorf("the encoding %s can only be written, so choose another", f.Encoding)
	}
	return cardtext.ReadOptions{Encoding: encoding, Classic: encodes && f.On[classic], KeepLineOrder: encodes && f.On[keepLineOrder]}, err
}

func (f form) seed() (int64, error) {
	seed, err := strconv.ParseInt(strings.TrimSpace(f.Seed), 10, 64)
	if err != nil {
		return 0, errors.New("the seed must be a whole number, in digits only")
	}
	return seed, nil
}

func (f form) encodeOptions(encoding cardtext.Encoding) (cardtext.EncodeOptions, error) {
	seed, err := f.seed()
	return cardtext.EncodeOptions{Encoding: encoding, ShuffleCards: f.On[shuffleCards], ShuffleMana: f.On[shuffleMana], NoLabels: f.On[noLabels], Seed: seed}, err
}

func (f form) decodeOptions() cardtext.DecodeOptions {
	return cardtext.DecodeOptions{Gatherer: f.On[gatherer], Forum: f.On[forum], Dump: f.On[dump]}
}

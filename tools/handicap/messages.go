package handicap

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// The values of ShowRanking.
const (
	showNothing = iota
	showOwnRank
	showRanks
	showMasses
)

const (
	// cipherShift is added to each byte of a message, so none above lastSendable fits.
	cipherShift  = 13
	lastSendable = math.MaxUint8 - cipherShift

	pointerSize, pointerOffset, pointerLength = 8, 2, 6
)

// rankings returns the messages that are due in the report's turn.
func (r *Report) rankings() []Message {
	messages := []Message{}
	if r.Options.ShowRanking == showNothing || r.Turn%r.Options.RankinglistInterval != 0 {
		return messages
	}
	active := slices.DeleteFunc(slices.Clone(r.Players[:]), func(p Player) bool { return p.Rank == nil })
	ranked := slices.SortedStableFunc(slices.Values(active), func(a, b Player) int { return cmp.Compare(*a.Rank, *b.Rank) })
	for _, reader := range active {
		messages = append(messages, Message{To: reader.Number, Text: r.ranking(reader, ranked)})
	}
	return messages
}

func (r *Report) ranking(reader Player, ranked []Player) string {
	var text strings.Builder
	fmt.Fprintf(&text, "(-a0000)<<< Battlemass Ranking >>>\nTurn %d\n", r.Turn)
	switch r.Options.ShowRanking {
	case showOwnRank:
		fmt.Fprintf(&text, "Your rank: %d of %d\n", *reader.Rank, len(ranked))
	case showRanks:
		for _, p := range ranked {
			fmt.Fprintf(&text, "%2d. %s\n", *p.Rank, sendable(p.Name))
		}
	case showMasses:
		for _, p := range ranked {
			fmt.Fprintf(&text, "%2d. %-20s %8d\n", *p.Rank, sendable(p.Name), p.Battlemass)
		}
	}
	if r.Options.ShowTotalBattlemass == 1 {
		fmt.Fprintf(&text, "Total battlemass: %d\n", r.TotalBattlemass)
	}
	return text.String()
}

func sendable(name string) string {
	return strings.Map(func(r rune) rune {
		if code, known := charmap.CodePage437.EncodeRune(r); !known || code > lastSendable || r == '\n' || r == '\r' {
			return '?'
		}
		return r
	}, name)
}

// An outbox is the messages of add-ons that PHost is yet to deliver.
type outbox struct {
	// texts is mess.ext, and pointers the records of messpnt.ext.
	texts, pointers []byte
}

// parseOutbox takes an empty messpnt.ext for one without messages, as PHost's
// own kit does. Bytes past the counted records are stale, and are dropped.
func parseOutbox(texts, pointers file) (outbox, error) {
	box := outbox{texts: slices.Clone(texts.content)}
	if len(pointers.content) == 0 {
		return box, nil
	}
	if err := pointers.atLeast(wordSize); err != nil {
		return box, err
	}
	count, records := word(pointers.content, 0), pointers.content[wordSize:]
	if len(records) < count*pointerSize {
		return box, pointers.errorf("the file is too short: it counts %d messages, but record %d is cut or missing", count, len(records)/pointerSize+1)
	}
	box.pointers = slices.Clone(records[:count*pointerSize])
	for i := range count {
		record := records[i*pointerSize:]
		start := int64(binary.LittleEndian.Uint32(record[pointerOffset:])) - 1
		if start < 0 || start+int64(word(record, pointerLength)) > int64(len(texts.content)) {
			return box, fmt.Errorf("%s, record %d: the message lies outside %s", pointers.name, i+1, texts.name)
		}
	}
	return box, nil
}

func (o *outbox) count() int { return len(o.pointers) / pointerSize }

func (o *outbox) add(message Message) {
	start := len(o.texts)
	for _, r := range strings.ReplaceAll(message.Text, "\n", "\r") {
		code, _ := charmap.CodePage437.EncodeRune(r)
		o.texts = append(o.texts, code+cipherShift)
	}
	o.pointers = binary.LittleEndian.AppendUint16(o.pointers, uint16(message.To))
	o.pointers = binary.LittleEndian.AppendUint32(o.pointers, uint32(start+1))
	o.pointers = binary.LittleEndian.AppendUint16(o.pointers, uint16(len(o.texts)-start))
}

func (o *outbox) pointerFile() []byte {
	return append(binary.LittleEndian.AppendUint16(nil, uint16(o.count())), o.pointers...)
}

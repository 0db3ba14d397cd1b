package cardtext

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// A label is the digit that starts a field.
type label = byte

const (
	rarityLabel         label = '0'
	nameLabel           label = '1'
	costLabel           label = '3'
	supertypesLabel     label = '4'
	typesLabel          label = '5'
	subtypesLabel       label = '6'
	loyaltyLabel        label = '7'
	powerToughnessLabel label = '8'
	textLabel           label = '9'
)

// field returns nil for a character that is no label.
func (f *Face) field(l label) *string {
	switch l {
	case rarityLabel:
		return &f.Rarity
	case nameLabel:
		return &f.Name
	case costLabel:
		return &f.Cost
	case supertypesLabel:
		return &f.Supertypes
	case typesLabel:
		return &f.Types
	case subtypesLabel:
		return &f.Subtypes
	case loyaltyLabel:
		return &f.Loyalty
	case powerToughnessLabel:
		return &f.PowerToughness
	case textLabel:
		return &f.Text
	}
	return nil
}

// An Encoding says which fields a line has, and in what order. Its zero value is "std".
type Encoding struct {
	// order lists the fields' labels.
	order                        string
	unlabelled, shuffled, vector bool
}

const standardOrder = "546789301"

// EncodingNames returns the names that [ParseEncoding] takes.
func EncodingNames() []string {
	return []string{"std", "named", "noname", "rfields", "old", "norarity", "vec", "custom"}
}

// ParseEncoding returns the encoding of a name. Only "custom" takes fields,
// which are their labels in order, such as "1539".
func ParseEncoding(name, fields string) (Encoding, error) {
	if name != "custom" && fields != "" {
		return Encoding{}, fmt.Errorf("only the custom encoding takes a list of fields, and this is %s", name)
	}
	switch name {
	case "std":
		return Encoding{}, nil
	case "named":
		return Encoding{order: "154678930"}, nil
	case "noname":
		return Encoding{order: "54678930"}, nil
	case "rfields":
		return Encoding{shuffled: true}, nil
	case "old":
		return Encoding{order: "145760839", unlabelled: true}, nil
	case "norarity":
		return Encoding{order: "14576839", unlabelled: true}, nil
	case "vec":
		return Encoding{vector: true}, nil
	case "custom":
		return customEncoding(strings.NewReplacer(",", "", " ", "").Replace(fields))
	}
	return Encoding{}, fmt.Errorf("the encoding is one of %s, not %q", strings.Join(EncodingNames(), ", "), name)
}

func customEncoding(order string) (Encoding, error) {
	if order == "" {
		return Encoding{}, errors.New("the custom encoding needs a list of fields, such as 1539")
	}
	for _, field := range order {
		if !strings.ContainsRune(standardOrder, field) {
			return Encoding{}, fmt.Errorf("no field has the label %q; the labels are 0, 1 and 3 to 9", field)
		}
		if strings.Count(order, string(field)) > 1 {
			return Encoding{}, fmt.Errorf("the field %c is listed twice", field)
		}
	}
	return Encoding{order: order}, nil
}

// Readable reports whether [Read] can undo the encoding. It cannot undo "vec".
func (e Encoding) Readable() bool { return !e.vector }

func (e Encoding) labels() string { return cmp.Or(e.order, standardOrder) }

func (e Encoding) has(l label) bool { return strings.IndexByte(e.labels(), l) >= 0 }

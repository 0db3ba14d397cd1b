package query

import (
	"fmt"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
)

// MaxPrice is the highest of [Prices].
const MaxPrice = dataset.MaxNumber

// Prices are the effort of obtaining one base copy of a card, and of awakening one,
// for each rarity from 1 star up. Each is from 0 to [MaxPrice].
type Prices [dataset.MaxRarity]int

// DefaultPrices double with each star. They are a guess, and not from the game.
func DefaultPrices() Prices { return Prices{1, 2, 4, 8, 16} }

// ParsePrices reads prices written as "1,2,4,8,16".
func ParsePrices(text string) (Prices, error) {
	var prices Prices
	pieces := strings.Split(text, ",")
	if len(pieces) != len(prices) {
		return Prices{}, fmt.Errorf("give %d prices, one for each rarity as in %s, not %d", len(prices), DefaultPrices(), len(pieces))
	}
	for i, piece := range pieces {
		price, err := strconv.Atoi(strings.TrimSpace(piece))
		if err != nil {
			return Prices{}, badPrice(i+1, strconv.Quote(piece))
		}
		prices[i] = price
	}
	if err := CheckPrices(prices); err != nil {
		return Prices{}, err
	}
	return prices, nil
}

// String returns the form that [ParsePrices] reads.
func (p Prices) String() string { return strings.Join(lists.Map(p[:], strconv.Itoa), ",") }

// PriceOf returns that of the card's rarity.
func PriceOf(p Prices, card dataset.CardID) int { return p[card.Rarity-1] }

// CheckPrices refuses one that is out of range.
func CheckPrices(p Prices) error {
	for i, price := range p {
		if price < 0 || price > MaxPrice {
			return badPrice(i+1, strconv.Itoa(price))
		}
	}
	return nil
}

func badPrice(rarity int, price string) error {
	return fmt.Errorf("the price of a %d* card must be a whole number from 0 to %d, not %s", rarity, MaxPrice, price)
}

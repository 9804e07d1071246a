// Provided examples. Leave them as they are; your own tests go in a file of your own.

package kata

import (
	"slices"
	"testing"
)

// exampleSorted sorts a result that may come in any order.
func exampleSorted(cards []string, err error) ([]string, error) {
	slices.Sort(cards)
	return cards, err
}

func TestShowdownTheBestFive(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, []string{"4c", "4h", "9d", "9h", "9s"})(exampleSorted(BestFive([]string{"9d", "9s", "4c", "4h", "9h", "Kd", "2s"})))
}

func TestShowdownTheHigherCategoryWins(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, []int{1})(Winners([]string{"Kd", "9s", "7c", "4h", "2d"}, [][]string{{"Ah", "Qc"}, {"9c", "3h"}}))
}

func TestShowdownTheOtherCardsBreakTies(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, []int{0})(Winners([]string{"Kd", "9s", "7c", "4h", "2d"}, [][]string{{"Kh", "Qc"}, {"Ks", "Jh"}}))
}

func TestShowdownTheAceLowStraightIsTheLowest(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, []int{1})(Winners([]string{"3d", "4s", "5c", "Jh", "Qd"}, [][]string{{"Ah", "2c"}, {"6c", "7h"}}))
}

func TestShowdownEqualHandsSplitThePot(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, []int{0, 2})(Winners([]string{"Kd", "9s", "7c", "4h", "2d"}, [][]string{{"Ah", "Qc"}, {"Jc", "3h"}, {"As", "Qd"}}))
}

func TestShowdownAnInvalidDealIsRejected(t *testing.T) {
	defer exampleRecover(t)
	exampleFails(t)(BestFive([]string{"9d", "9s", "4c", "4h", "9h", "Kd", "1x"}))
	exampleFails(t)(Winners([]string{"Kd", "9s", "7c", "4h", "2d"}, [][]string{}))
	exampleFails(t)(Winners([]string{"Kd", "9s", "7c", "4h", "2d"}, [][]string{{"Ah", "Qc"}, {"Ah", "3h"}}))
}

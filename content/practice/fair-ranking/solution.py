def deck_visits(relevance, attention, deck):
    """Return each shop's expected visits, when every request picks a card from the deck evenly."""
    shops = range(len(relevance[0]))
    visits = [0 for _ in shops]
    for card in deck:
        for likes in relevance:
            ranked = sorted(shops, key=lambda i: -card[i] * likes[i])
            for i, exposure in zip(ranked, attention):
                visits[i] += exposure * likes[i] / len(deck)
    return visits

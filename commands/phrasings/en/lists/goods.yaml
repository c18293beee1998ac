# What people buy. It tells where "milk eggs bread" divides, and that an unnamed list is the shopping list.
l_flavour: >
  apple | orange | lemon | lime | tomato | chocolate | chicken | beef | fish | egg | rice | almond | coconut | oat
  | soy | soya | peanut | strawberry | banana | potato | garlic | onion | mushroom | olive | sunflower | vanilla
  | coffee | corn | pork
l_good: >
  <l_flavour> (juice | sauce | soup | stock | oil | paste | puree | cake | chips | crisps | noodles | yogurt | yoghurt
  | jam | powder | beans | filters | pods | breast{,s} | thighs | wings | fingers | mince | chops | flour | vinegar
  | flakes) | (almond | coconut | oat | soy | soya | chocolate) milk | peanut butter | (cream | cottage) cheese | (ice
  | sour) cream | garlic bread | salt and vinegar crisps | mac and cheese | tea bags | (cat | dog | baby) food | cat
  litter | olive oil | toilet (paper | roll{,s}) | loo roll{,s} | kitchen (roll | towel{,s}) | paper towels | (bin
  | trash | garbage) (bags | liners) | washing (powder | up liquid) | dish soap | dishwasher (tablets | tabs) | light
  bulb{,s} | [tin] foil | cling film | milk | egg{,s} | bread | butter | cheese | yogurt{,s} | yoghurt{,s} | cream
  | margarine | coffee | tea | sugar | salt | pepper{,s} | flour | rice | pasta | spaghetti | noodles | cereal | oats
  | muesli | oil | vinegar | ketchup | mayo | mustard | honey | jam | juice | water | beer{,s} | wine | cola | soda
  | lemonade | chicken | beef | pork | mince | ham | bacon | sausage{,s} | fish | salmon | tuna | meat | tofu | hummus
  | apple{,s} | banana{,s} | orange{,s} | lemon{,s} | lime{,s} | grapes | pears | berries | strawberries | blueberries
  | avocado{,s} | tomato{,es} | potato{,es} | onion{,s} | garlic | carrot{,s} | cucumber{,s} | lettuce | salad
  | spinach | broccoli | mushrooms | beans | peas | lentils | fruit | veg | vegetables | nuts | biscuits | cookies
  | crackers | crisps | chips | chocolate | pizza | soup | bagels | tortillas | yeast | soap | shampoo | conditioner
  | toothpaste | deodorant | detergent | bleach | sponges | tissues | napkins | nappies | diapers | wipes | batteries
  | razors | tampons | paracetamol | ibuprofen | plasters | olives | parmesan | mozzarella
l_sort: >
  <digits> [x | kg | g | l | litre{,s} | liter{,s} | pint{,s}] | two | three | four | six | dozen | fresh | frozen
  | brown | white | red | green | black | whole | skimmed | greek | sparkling | smoked | tinned | canned | organic
  | sweet | dark | sliced

// Spanish. Model-translated from the English, and not reviewed by a native speaker.

/** @type {import("../words/say.js").Words} */
export default {
  locale: "es",
  square: "fila {row}, columna {column}",
  "along.row": "una fila",
  "along.column": "una columna",
  "along.diagonal": "una diagonal",
  "time.days": "{count} días",
  "time.years": "{count} años",

  "got.nothing": "ninguno",
  "got.list": "una lista",
  "got.object": "un objeto",
  "name.option": "La opción {name}",
  "for.algorithm": " para {id}",
  "for.givens": " para un tablero con reinas fijas o casillas bloqueadas",
  "error.whole": "{name} debe ser un número entero entre {min} y {max}{context}; valor recibido: {got}.",
  "error.number": "{name} debe ser un número entre {min} y {max}; valor recibido: {got}.",
  "error.choice": "{name} debe ser uno de estos valores: {choices}; valor recibido: {got}.",
  "error.range": '{name} debe ser un paso inicial y uno final, como "10-40"; valor recibido: {got}.',
  "error.ambiguous": "{text} es ambiguo: puede ser {decimal} o {grouped}. Escribe uno de los dos.",
  "error.givens":
    "El algoritmo {id} no admite reinas fijas ni casillas bloqueadas. Usa uno de estos: {able}.",
  "error.all": "El algoritmo {id} no puede encontrar todas las soluciones. Usa uno de estos: {able}.",
  "error.option": "El algoritmo {id} tiene las opciones {options}; valor recibido: {got}.",
  "error.option.none": "El algoritmo {id} no tiene opciones; valor recibido: {got}.",
  "error.start":
    "{name} debe ser una lista de {n} columnas, una por fila, entre 0 y {last}; valor recibido: {got}.",
  "error.start.length":
    "{name} debe tener {n} {n|columna|columnas}, una por fila, entre 0 y {last}; tiene {length}.",
  "error.start.column":
    "{name} debe tener números enteros entre 0 y {last}; valor recibido para la fila {row}: {got}.",
  "error.start.twice":
    "Para {id}, {name} debe tener cada columna una sola vez; la {column} aparece dos veces.",
  "error.start.unable": "El algoritmo {id} no admite {name}. Usa uno de estos: {able}.",
  "error.square.twice": "{name}: {square} aparece dos veces.",
  "error.square.blocked": "{name}: {square} es una casilla bloqueada.",
  "error.square.off": "{name}: {square} queda fuera del tablero. Las filas y las columnas van de 0 a {last}.",
  "error.version":
    "Este enlace usa la versión {got} del formato, pero esta copia del laboratorio solo lee la versión {known}.",
  "error.trace.broken": "La ejecución grabada está incompleta o no es JSON.",
  "error.trace.foreign": "Esto no es una ejecución grabada: su formato no es nqueens-trace.",
  "error.trace.version":
    "La ejecución grabada usa la versión {got} del formato, pero esta copia del laboratorio solo lee las versiones 1 y 2.",
  "error.trace.altered": "La ejecución se ha modificado después de grabarla.",
  "error.trace.source":
    "El programa de la ejecución grabada es demasiado largo: el límite es de {most} caracteres.",
  "error.trace.large": "La ejecución grabada es demasiado grande: el límite es de {most} MB.",
  "error.memory": "No hay memoria suficiente para un tablero de este tamaño.",
  "error.unverified":
    "La respuesta del algoritmo no superó la verificación. Por favor, informa de este error.",
  "error.blocked":
    "WebAssembly está bloqueado aquí, por los ajustes del navegador o por una Content-Security-Policy sin 'wasm-unsafe-eval'.",
  "error.worker.stopped": "El hilo de trabajo se detuvo: {cause}.",
  "error.worker.closed": "El hilo de trabajo se cerró.",
  "worker.stillborn": "no pudo iniciarse",
  "worker.silent": "ya no responde",
  "worker.exited": "terminó con el código {code}",

  turned:
    "fila=columna; filas=columnas; más arriba=más a la izquierda; de arriba=de la izquierda; de abajo=de la derecha; de arriba abajo=de izquierda a derecha; orden de lectura=orden de columnas; fila —, columna=fila —, columna",
  start: "El tablero está vacío. La búsqueda aún no ha empezado.",
  "start.board": "Este es el tablero inicial. La búsqueda aún no ha empezado.",
  "start.given": "La búsqueda empezará desde esta posición.",
  place: "{square} es una casilla segura, así que se coloca ahí una reina.",
  "why.row": "Su fila era la que tenía menos casillas libres: {choices}.",
  "why.row.only": "Era la única casilla libre de su fila.",
  "why.column": "Su columna era la que tenía menos casillas libres: {choices}.",
  "why.column.only": "Era la única casilla libre de su columna.",
  "place.given": "La reina de {square} es fija, así que la búsqueda la deja donde está.",
  reject: "La reina de {attacker} ataca {square} por {along}.",
  "reject.board": "Las reinas de {attacker} y de {target} comparten {along}.",
  "reject.blocked": "Una reina fija o una casilla bloqueada descarta {square}.",
  "reject.safe": "El programa descarta {square}, aunque ninguna reina la ataca.",
  backtrack: "La búsqueda ha probado todas las continuaciones, así que retrocede desde la reina de {square}.",
  "backtrack.given":
    "La reina fija de {square} no puede moverse, así que la búsqueda retrocede a la reina anterior.",
  move: "Una reina se mueve a {square}.",
  "move.scatter": "Se coloca una reina al azar en cada fila. Conflictos: {conflicts}.",
  "move.start": "La búsqueda parte del tablero inicial. Conflictos: {conflicts}.",
  solution: "Solución {solutions}: ninguna reina ataca a otra.",
  "end.solved": "Resuelto en {tests} {tests|prueba|pruebas}: ninguna reina ataca a otra.",
  "end.all":
    "La búsqueda ha terminado: {solutions} {solutions|solución|soluciones} en {tests} {tests|prueba|pruebas}.",
  "end.unsolvable":
    "No hay solución. Se han descartado todas las posibilidades, en {tests} {tests|prueba|pruebas}.",
  "end.position":
    "No hay solución desde esta posición. Se han descartado todas las posibilidades, en {tests} {tests|prueba|pruebas}.",
  "end.hopeless": "No hay solución: las reinas fijas de {attacker} y de {target} comparten {along}.",
  "end.gave-up":
    "La búsqueda se rindió tras {tests} {tests|prueba|pruebas}. Aun así, puede existir una solución.",
  "recorded.start": "El programa aún no ha colocado ninguna reina.",
  "recorded.place": "Se coloca una reina en {square}.",
  "recorded.place.attacked":
    "Se coloca una reina en {square}, que comparte {along} con la reina de {attacker}.",
  "recorded.backtrack": "Se retira la reina de {square}.",
  "recorded.move": "El tablero cambia.",
  "recorded.end.solved":
    "La grabación termina aquí. El tablero fue una solución {solutions} {solutions|vez|veces}.",
  "recorded.end.gave-up": "La grabación termina aquí. El tablero nunca fue una solución.",
  searching: "La búsqueda va demasiado rápido para describirla. Ponla en pausa para ver un paso.",
  seeking: "La búsqueda está en marcha. Pulsa Detener para quedarte en este paso.",

  play: "Reproducir",
  pause: "Pausa",
  stop: "Detener",
  step: "Paso adelante",
  back: "Paso atrás",
  reset: "Reiniciar",
  solve: "Resolver",
  speed: "Velocidad",
  "speed.steps": "{speed}/s",
  "speed.max": "Máxima",
  fullScreen: "Pantalla completa",
  "fullScreen.leave": "Salir de pantalla completa",
  timeline: "Línea de tiempo",
  "timeline.at": "Paso {step}",
  "timeline.of": "Paso {step} de {last}",
  jump: "Saltar",
  "jump.step": "Ir al paso",
  "jump.previous.solution": "Solución anterior",
  "jump.next.solution": "Solución siguiente",
  "jump.previous.backtrack": "Retroceso anterior",
  "jump.next.backtrack": "Retroceso siguiente",

  tests: "Pruebas",
  solutions: "Soluciones",
  time: "Tiempo de cálculo",
  test: "En este algoritmo, una prueba es {test}.",
  n: "N",
  algorithm: "Algoritmo",
  "family.enumeration": "Fuerza bruta",
  "family.backtracking": "Vuelta atrás",
  "family.propagation": "Propagación de restricciones",
  "family.local": "Búsqueda local",
  "family.advanced": "Avanzados",
  find: "Buscar",
  "find.first": "Primera solución",
  "find.all": "Todas las soluciones",
  seed: "Semilla",
  "start.label": "Tablero inicial",
  "option.fewest": "Menos casillas primero (MRV)",
  "option.sideways": "Pasos laterales",
  "option.restarts": "Reinicios",
  "option.temperature": "Temperatura",
  "option.cooling": "Factor de enfriamiento",
  "option.moves": "Límite de movimientos",
  "option.population": "Población",
  "option.mutation": "Tasa de mutación",
  "option.generations": "Generaciones",
  useDefaults: "Valores por defecto",
  clearGivens: "Borrar la posición dada",
  show: "Paneles",
  "show.code": "Código",
  "show.tree": "Árbol",
  "show.history": "Conflictos",
  "show.inside": "Cómo funciona",
  "show.stack": "Pila de llamadas",
  "show.space": "Espacio de búsqueda",
  "show.ruled-out": "Casillas descartadas",
  "show.chess": "Notación de ajedrez",

  code: "Código",
  "code.language": "Lenguaje",
  "code.python": "Python",
  "code.c": "C",
  "code.cpp": "C++",
  "code.java": "Java",
  "code.engine": "C (motor)",
  "code.edit": "Editar",
  "code.edit.smaller": "Editar (N = {n})",
  "code.copy": "Copiar",
  "code.copied": "Copiado",
  "code.selected": "Seleccionado",
  "code.line": "Código en {language}, en la línea {line}",
  "code.simpler":
    "Este programa en Python está simplificado: solo busca la primera solución, en un tablero vacío. La búsqueda que se muestra ejecuta el código C del laboratorio.",
  "code.missing": "Este código no está disponible en {language}, así que se muestra en Python.",
  "code.givens":
    "Este es el código C que ejecuta el propio laboratorio, porque los programas más cortos no admiten reinas fijas ni casillas bloqueadas.",
  "code.base": "El código cuenta desde 0.",
  "code.turned": "El código está escrito para el tablero con sus dos ejes intercambiados.",
  "code.variables": "Las variables de C, tras este paso",
  "code.named": "Las variables, tras este paso",
  "code.own": "Las variables del programa, en este paso",
  "code.output": "Salida hasta ahora",
  "code.stack": "pila",

  tree: "Árbol de búsqueda",
  "tree.none": "Este algoritmo no retrocede, así que no tiene árbol de búsqueda.",
  "tree.key": "Cada número es una columna.",
  "tree.key.squares": "Cada nodo indica su casilla.",
  "tree.key.plain": "Elige un nodo para ir a su paso.",
  depth: "profundidad {depth}",
  "tree.root": "El tablero vacío",
  "tree.node": "{square}: {kind}, paso {step}",
  "tree.path": "camino actual",
  "tree.explored": "explorado",
  "tree.dead": "sin salida",
  "tree.solution": "solución",
  "tree.folded": "plegado",
  "tree.fold": "{size} nodos plegados, con {solutions} {solutions|solución|soluciones}, desde el paso {step}",
  history: "Conflictos a lo largo del tiempo",
  "history.summary": "Ahora {now}; entre {least} y {most} en {step} {step|paso|pasos}.",
  "history.waiting": "La gráfica se dibuja a medida que avanza la búsqueda.",
  "history.step": "En el paso {first}: {most}.",
  "history.stretch": "Pasos {first} a {last}: entre {least} y {most}.",
  fitness: "Aptitud de la población",
  "fitness.summary": "De {least} a {most} pares que no se atacan. Una solución tiene {goal}.",

  "name.word": "Cada palabra de {name}",
  "name.predict": "En el modo predict, {name}",
  "error.pairs": '{name} debe tener pares fila,columna como "3,3 4,1"; valor recibido: {got}.',
  "error.options": '{name} debe tener pares como "restarts:0"; valor recibido: {got}.',
  "error.address":
    '{name} debe ser una dirección web como "https://example.org/lab/"; valor recibido: {got}.',
  "error.speed": "{name} debe ser un número de pasos por segundo mayor que 0, o max; valor recibido: {got}.",
  "error.trace.fetch":
    'No se puede obtener la ejecución grabada de {url}. Si la página es un archivo local, ponla en un <script type="application/json"> dentro de la etiqueta.',
  "error.locale": 'Un idioma debe tener un {name}, como "de"; valor recibido: {got}.',
  "error.field": "Revisa «{label}»: {error}",
  "error.clipboard": "El navegador no deja que esta página use el portapapeles.",

  "line.row": "fila {place}",
  "line.column": "columna {place}",
  "stack.place": "reina en {place}",
  "stack.reject": "{place} rechazada",
  "stack.backtrack": "{place} deshecha",
  "stack.untried": "por probar: {places}",
  "stack.spent": "nada por probar",
  "stack.key": "Cada llamada espera a que termine la que tiene debajo.",
  "stack.empty": "La pila de llamadas está vacía.",
  "stack.none": "Este algoritmo no es recursivo, así que no tiene pila de llamadas que mostrar.",

  "space.whole":
    "El espacio de búsqueda tiene {formula} = {total} tableros. Recorridos hasta ahora: {covered} ({share}).",
  "space.percent": "el {percent}\u00a0%",
  "space.part": "1 de cada {parts}",
  "space.done": "recorridos",
  "space.left": "aún sin recorrer",
  "space.place":
    "Estas reinas están en {size} {count|tablero|tableros} del espacio de búsqueda. La franja inferior {count|lo|los} amplía.",
  "space.reject": "Rechazar esta casilla poda {size} {count|tablero|tableros}.",
  "space.backtrack": "La búsqueda ha terminado con esta rama, de {size} {count|tablero|tableros}.",
  "space.solution": "Este tablero es una solución.",
  "space.repeat": "Estas reinas ya aparecieron en otro orden, así que este paso no poda nada.",
  "space.prospects":
    "Ha recorrido o podado {share} de los tableros, pero el resto llevaría alrededor de {time} en este dispositivo.",
  "space.covered": "De todos los tableros, ha recorrido {share}.",
  "space.none":
    "Este algoritmo no recorre los tableros en un orden fijo, así que no se puede mostrar aquí su avance.",

  "inside.none": "Esta búsqueda no tiene un diagrama propio.",
  "inside.waiting": "Pulsa Paso adelante para ver cómo decide el algoritmo.",
  "inside.over": "La búsqueda ha terminado.",
  "inside.cropped": "Solo se muestra la parte que cambia.",
  "inside.now": "este tablero",
  "inside.then": "el siguiente",
  "inside.last": "Este es el último tablero.",
  "inside.queens": "reina",
  "inside.rows": "dist. en filas",
  "inside.columns": "dist. en columnas",
  "inside.distances":
    "La distancia de cada reina a {square}. La ataca si una distancia es 0 o si las dos son iguales.",
  "inside.same": "sin desplazar",
  "inside.together": "unión",
  "inside.fewest": "Sigue la {line}, porque es la que tiene menos casillas libres: {count}.",
  "inside.top":
    "Sigue la {line}, porque de las vacías es la que está más arriba. Le {count|queda|quedan} {count} {count|casilla|casillas}.",
  "inside.bare": "La {line} se quedaría sin casillas, así que la reina se rechaza.",
  "inside.blamed":
    "La {line} se quedaría sin casillas: cada una de las suyas ataca todas las que le quedan a la {blamed}.",
  "inside.undone":
    "Se restauran las casillas que esta reina descartó. {count|Queda|Quedan} {count} por probar en la {line}.",
  "inside.full": "Cada fila tiene su reina.",
  "inside.lines": "listas",
  "inside.moves": "{count} {count|movimiento|movimientos}",
  "inside.chance": "Probabilidad",
  "inside.draw": "Número aleatorio",
  "inside.mother": "progenitor 1",
  "inside.father": "progenitor 2",
  "inside.child": "hijo",
  "inside.fitness": "aptitud {fitness}",
  "inside.before": "antes",
  "inside.after": "después",

  "sheet.row": "fila",
  "sheet.rows": "fila",
  "sheet.columns": "columna",
  "sheet.rising": "diagonal ascendente",
  "sheet.falling": "diagonal descendente",
  "sheet.queen": "reina",
  "sheet.refused": "rechazada",
  "sheet.lifted": "retirada",
  "sheet.open": "en el dominio",
  "sheet.struck": "atacada",
  "sheet.doomed": "vaciaría el dominio de una fila",
  "sheet.restored": "restaurada",
  "sheet.share": "fracción",
  "sheet.next": "siguiente",
  "sheet.changing": "cambia",
  "sheet.clash": "en conflicto",
  "sheet.set": "atacada",
  "sheet.attacked": "atacada",
  "sheet.member": "en el conjunto",
  "sheet.added": "añadido",
  "sheet.refusing": "conflicto",
  "sheet.removed": "eliminado",
  "sheet.untried": "por probar",
  "sheet.linked": "enlazada",
  "sheet.unlinked": "desenlazada",
  "sheet.relinked": "enlazada de nuevo",
  "sheet.gone": "desenlazada antes",
  "sheet.covering": "cubierta",
  "sheet.covered": "cubierta antes",
  "sheet.uncovered": "descubierta",
  "sheet.odd": "primera serie",
  "sheet.even": "segunda serie",
  "sheet.better": "mejora",
  "sheet.worse": "no mejora",
  "sheet.mother": "del progenitor 1",
  "sheet.father": "del progenitor 2",
  "sheet.mutated": "mutada",
  "sheet.settled": "ya segura",

  board: "Tablero de {n} por {n}",
  cell: "{square}: {contents}",
  "cell.empty": "vacía",
  "cell.queen": "reina",
  "cell.given": "reina fija",
  "cell.blocked": "bloqueada",
  "cell.note": "marcada",
  "cell.shaded": "descartada",
  "cell.short": "quedan pocas casillas",
  "cell.conflict": "en conflicto",
  "cell.cost": "{cost} {cost|conflicto|conflictos}",
  "cell.placed": "recién colocada",
  "cell.rejected": "probada y rechazada",
  "cell.lifted": "reina retirada",
  "cell.hint": "pista",
  "cell.guess": "tu respuesta",
  "diagram.attacks": "Las casillas rayadas son las que {count|ataca la reina|atacan las reinas}.",

  "puzzle.empty": "Coloca {n} {n|reina|reinas} de modo que ninguna ataque a otra.",
  "puzzle.task":
    "De las {n} reinas, {count} {count|es fija|son fijas}. Coloca {left} más de modo que ninguna ataque a otra.",
  "puzzle.peaceful": "{count} de {n} reinas colocadas, sin conflictos.",
  "puzzle.conflict": "Las reinas de {attacker} y de {target} comparten {along}.",
  "puzzle.conflicts":
    "Hay {conflicts} pares en conflicto. Las reinas de {attacker} y de {target} comparten {along}.",
  "puzzle.solved": "Resuelto: {n} {n|reina|reinas}, y ninguna ataca a otra.",
  "puzzle.given": "La reina de {square} es fija, así que no puede moverse.",
  "puzzle.blocked":
    "{square} es una casilla bloqueada. Para liberarla, elige Bloqueo y selecciónala de nuevo.",
  "puzzle.thinking": "Buscando: {tests} {tests|prueba|pruebas} hasta ahora.",
  "puzzle.hard": "Esta posición es difícil: {tests} pruebas no han bastado para decidirla.",
  "puzzle.thinking.refuted": "Esta posición no se puede completar. Buscando qué reina retirar.",
  "puzzle.hard.refuted": "Esta posición no se puede completar, y es difícil saber qué reina retirar.",
  "puzzle.persist": "Seguir buscando",
  "puzzle.possible": "Sí, esta posición se puede completar.",
  "puzzle.hinted": "Prueba en {square}: desde ahí se puede completar el tablero.",
  "puzzle.lift": "Esta posición no se puede completar. Se podría sin la reina de {square}.",
  "puzzle.hopeless": "Esta posición no se puede completar, y no bastaría con retirar una sola reina.",
  "puzzle.unsolvable": "La posición dada no tiene solución, vayan donde vayan las demás reinas.",
  "puzzle.impossible": "Este tablero no tiene solución, vayan donde vayan las reinas.",
  "puzzle.bare": "No queda ninguna casilla segura en la {line}.",
  "puzzle.short":
    "Estas {short} necesitan una reina cada una, pero sus casillas seguras están en solo {left}, así que dos reinas se atacarían.",
  "lines.rows": "{count} {count|fila|filas}",
  "lines.columns": "{count} {count|columna|columnas}",
  "lines.diagonals": "{count} {count|diagonal|diagonales}",
  "puzzle.tool": "Un clic pone",
  "puzzle.queen": "Reina",
  "puzzle.block": "Bloqueo",
  "puzzle.mark": "Marca",
  "puzzle.undo": "Deshacer",
  "puzzle.redo": "Rehacer",
  "puzzle.clear": "Borrar",
  "puzzle.check": "¿Tiene solución?",
  "puzzle.hint": "Pista",
  "puzzle.finish": "Resolver",
  "puzzle.watch": "Ver cómo sigue un algoritmo",
  "puzzle.return": "Volver al problema",

  "predict.ask":
    "¿En qué casilla se quedará la próxima reina? Elígela, o pulsa Retroceder si no hay ninguna.",
  "predict.full": "Las reinas fijas llenan el tablero, así que no hay nada que predecir.",
  "predict.done": "Esa era la última pregunta. Pulsa Reiniciar para intentarlo de nuevo.",
  "predict.back": "Retroceder",
  "predict.right": "Correcto.",
  "predict.wrong": "Incorrecto.",
  "predict.notStuck": "Aún queda una casilla por probar.",
  "predict.taken": "En {square} ya hay una reina.",
  "predict.notNext":
    "Ninguna reina ataca {square}, pero la búsqueda ya la probó o la probará más tarde. {order}",
  "predict.score": "Aciertos: {right} de {asked}",

  "enumerate-all.name": "Fuerza bruta (todos los tableros)",
  "enumerate-all.idea":
    "Genera todas las formas de elegir N casillas y comprueba cada tablero completo. No se le escapa ninguna solución, pero no aprende nada de un fallo: dos reinas que se atacan se vuelven a probar con todas las disposiciones de las demás.",
  "enumerate-all.test": "un tablero completo comprobado",
  "enumerate-all.unit": "tableros",
  "enumerate-all.inside":
    "Las casillas se numeran fila por fila. Para obtener el siguiente tablero, la última reina que puede moverse pasa a su siguiente casilla.",

  "enumerate-some.name": "Vuelta atrás (cualquier casilla)",
  "enumerate-some.idea":
    "Coloca las reinas de una en una, en cualquier casilla vacía. Rechaza la casilla que esté atacada, lo que poda todos los tableros con ese par de reinas, y retrocede cuando no quede ninguna. Las mismas reinas se siguen probando en todos los órdenes posibles.",
  "enumerate-some.test": "una casilla probada",
  "enumerate-some.unit": "casillas probadas",
  "enumerate-some.place.full":
    "Una reina en {square} completa el tablero. Solo cuenta como solución la primera vez que se encuentran estas casillas.",
  "enumerate-some.order":
    "La búsqueda toma la primera casilla segura, en orden de lectura, que aún no ha probado para esta reina.",

  "enumerate-rows.name": "Vuelta atrás (una reina por fila)",
  "enumerate-rows.idea":
    "Dos reinas nunca pueden compartir fila, así que coloca una reina en cada fila y elige solo su columna. Prueba las columnas de izquierda a derecha. Si ninguna es segura, retrocede y mueve la reina anterior.",
  "enumerate-rows.test": "una casilla probada",
  "enumerate-rows.unit": "casillas probadas",
  "enumerate-rows.order":
    "En la fila siguiente, la búsqueda toma la casilla segura aún sin probar que está más a la izquierda.",

  "permutations.name": "Fuerza bruta (permutaciones)",
  "permutations.idea":
    "Con una reina en cada fila y en cada columna, un tablero no es más que una permutación de las columnas. Recorre las permutaciones y comprueba solo las diagonales.",
  "permutations.test": "una permutación comprobada",
  "permutations.unit": "permutaciones",
  "permutations.inside":
    "La columna de cada fila. La siguiente permutación aumenta el valor de la {place} y pone los posteriores en orden creciente.",

  "bitmask.name": "Vuelta atrás (máscaras de bits)",
  "bitmask.inside":
    "Cada máscara recibe el bit de la reina, y las dos diagonales se desplazan. Una casilla de la {line} es segura si su bit es 0 en las tres. El bit 0 se dibuja a la izquierda.",
  "bitmask.inside.stays": "Las tres máscaras de la {line}, y las casillas que le quedan por probar.",
  "bitmask.idea":
    "Vuelta atrás con una reina por fila, con las columnas atacadas guardadas como bits de tres enteros. Así, unas pocas operaciones de bits dan todas las casillas seguras de una fila, y nunca se prueba una casilla atacada.",
  "bitmask.test": "una reina colocada",
  "bitmask.unit": "reinas colocadas",
  "bitmask.order":
    "En la fila siguiente, la búsqueda toma la casilla segura aún sin probar que está más a la izquierda.",

  "forward-checking.name": "Comprobación hacia delante",
  "forward-checking.idea":
    "Guarda el dominio de cada fila vacía: las casillas que siguen siendo seguras. Rechaza la reina que dejaría un dominio vacío. Si se llena primero la fila con el menor dominio (mínimos valores restantes, o MRV), los callejones sin salida aparecen aún antes.",
  "forward-checking.test": "una reina probada, con la actualización de los dominios",
  "forward-checking.unit": "reinas probadas",
  "forward-checking.order":
    "La búsqueda llena, de izquierda a derecha, la fila con menos casillas libres; si hay empate, la que está más arriba.",
  "forward-checking.order.plain":
    "La búsqueda llena, de izquierda a derecha, la fila vacía que está más arriba.",
  "forward-checking.reject.starves": "Una reina en {square} dejaría sin casillas la fila {otherRow}.",

  "dancing-links.name": "Enlaces danzantes",
  "dancing-links.idea":
    "Plantea el problema como una cobertura exacta: elige casillas que usen cada fila y cada columna exactamente una vez, y cada diagonal como mucho una. Cada fila, columna y diagonal guarda sus casillas en una lista enlazada. Colocar una reina desenlaza las casillas que ataca, y retroceder las enlaza de nuevo.",
  "dancing-links.test": "una reina colocada, con la actualización de las listas",
  "dancing-links.unit": "reinas colocadas",
  "dancing-links.order":
    "La búsqueda llena la fila o columna con menos casillas libres; si hay empate, primero las filas.",
  "dancing-links.inside":
    "Cada casilla está en cuatro listas: su fila —, columna | y dos diagonales. Al cubrir las de la reina se {count|desenlaza|desenlazan} {count} {count|casilla|casillas}.",
  "dancing-links.inside.undone":
    "Se descubren las cuatro listas de la reina, y {count} {count|casilla vuelve|casillas vuelven} a enlazarse justo donde {count|estaba|estaban}.",

  "hill-climbing.name": "Ascenso de colinas",
  "hill-climbing.idea":
    "Empieza con todas las reinas en el tablero, y haz siempre el movimiento que elimina más conflictos. Es rápido, pero suele atascarse en un mínimo local, donde ningún movimiento ayuda por sí solo. Cada casilla muestra los conflictos que quedarían al mover allí.",
  "hill-climbing.test": "un movimiento evaluado",
  "hill-climbing.unit": "movimientos evaluados",
  "hill-climbing.inside":
    "Todos los movimientos posibles, agrupados por los conflictos que dejarían. Ahora hay {conflicts}, y el mejor deja {best}.",
  "hill-climbing.inside.stuck":
    "Ningún movimiento deja menos conflictos que ahora: {conflicts}. Es un mínimo local.",
  "hill-climbing.inside.solved": "No queda ningún conflicto por eliminar.",
  "hill-climbing.move.better":
    "El mejor movimiento está en la fila {row}, de la columna {otherColumn} a la {column}, y deja {conflicts} {conflicts|conflicto|conflictos}.",
  "hill-climbing.move.sideways":
    "Ningún movimiento mejora, así que se hace uno igual de bueno (lateral) a {square}. Conflictos: {conflicts}.",
  "hill-climbing.reject.stuck":
    "La búsqueda está atascada en un mínimo local con {conflicts} {conflicts|conflicto|conflictos}: ningún movimiento mejora el tablero.",

  "annealing.name": "Recocido simulado",
  "annealing.idea":
    "Prueba movimientos al azar. Acepta siempre el que no añade conflictos y, a veces, uno que sí, para que la búsqueda pueda salir de un mínimo local. A medida que baja la temperatura, esos movimientos son menos probables.",
  "annealing.test": "un movimiento propuesto",
  "annealing.unit": "movimientos propuestos",
  "annealing.inside":
    "Cuanto más baja es la temperatura, menor es la probabilidad de aceptar un movimiento que añade conflictos.",
  "annealing.inside.harmless": "Este movimiento no añade conflictos, así que se acepta siempre.",
  "annealing.inside.taken":
    "El movimiento añade {harm} {harm|conflicto|conflictos}. Un número aleatorio entre 0 y 1 resulta menor que la probabilidad, así que se acepta.",
  "annealing.inside.refused":
    "El movimiento añadiría {harm} {harm|conflicto|conflictos}. Un número aleatorio entre 0 y 1 no resulta menor que la probabilidad, así que se rechaza.",
  "annealing.move.harmless":
    "Mover a {square} no añade conflictos, así que se acepta. Conflictos: {conflicts}.",
  "annealing.move.worse":
    "Mover a {square} añade {harm} {harm|conflicto|conflictos}, pero se acepta por azar.",
  "annealing.reject.worse": "Mover a {square} añadiría {harm} {harm|conflicto|conflictos}, y se rechaza.",

  "genetic.name": "Algoritmo genético",
  "genetic.idea":
    "Mantén una población de tableros. La aptitud de un tablero es su número de pares de reinas que no se atacan, y los más aptos tienen más hijos. Un hijo copia algunas reinas de cada uno de sus dos progenitores (cruce) y a veces mueve una al azar (mutación). Se muestra el mejor tablero hasta el momento.",
  "genetic.test": "un tablero evaluado",
  "genetic.unit": "tableros evaluados",
  "genetic.move.scatter":
    "Se crea una población aleatoria. En su mejor tablero, {best} de {goal} pares no se atacan.",
  "genetic.move.start":
    "Todos los tableros empiezan como el inicial, en el que {best} de {goal} pares no se atacan.",
  "genetic.inside":
    "El hijo más apto de esta generación copia al progenitor 1 antes de la {cut}, y al progenitor 2 a partir de ella.",
  "genetic.inside.mutated":
    "El hijo más apto de esta generación copia al progenitor 1 antes de la {cut}, y al progenitor 2 a partir de ella. Después, su reina de la {mutated} se mueve al azar.",
  "genetic.move.generation":
    "Generación {generation}: en el mejor tablero, {best} de {goal} pares no se atacan.",

  "min-conflicts.name": "Mínimos conflictos",
  "min-conflicts.idea":
    "Coloca cada reina donde menos reinas la ataquen. Después, elige una y otra vez una reina en conflicto y muévela a la casilla de su fila con menos conflictos. Los números indican cuántas reinas atacan cada casilla.",
  "min-conflicts.test": "una casilla evaluada",
  "min-conflicts.unit": "casillas evaluadas",
  "min-conflicts.place":
    "{square} es la casilla de su fila con menos conflictos, así que se coloca ahí una reina.",
  "min-conflicts.move":
    "La reina de {other} va a su casilla menos atacada, en la columna {column}. Conflictos: {conflicts}.",
  "min-conflicts.inside":
    "El número de conflictos en cada casilla de la {line}. La reina va a la que tiene menos. Los empates se deciden al azar.",
  "min-conflicts.move.stays":
    "La reina de {square} está atacada, pero ninguna casilla de su fila tiene menos conflictos, así que se queda.",
  "min-conflicts.move.restart":
    "Se ha alcanzado el límite de movimientos, así que la búsqueda vacía el tablero y se reinicia.",

  "swap-repair.name": "Intercambiar y reparar",
  "swap-repair.idea":
    "Baraja las columnas, de modo que solo pueda haber conflictos en las diagonales. Recorre las filas de arriba abajo e intercambia columnas hasta que cada reina esté a salvo. Esta búsqueda, basada en la de Sosič y Gu, necesita unos tres intentos por reina, aunque haya millones.",
  "swap-repair.test": "un intercambio probado",
  "swap-repair.unit": "intercambios probados",
  "swap-repair.inside": "La columna de cada fila. Los intercambios mantienen una reina en cada columna.",
  "swap-repair.inside.alone": "La búsqueda comprueba si la reina de la {one} ya está a salvo.",
  "swap-repair.inside.pair": "Las reinas de la {one} y la {other} prueban cada una la columna de la otra.",
  "swap-repair.move.start": "La búsqueda parte del tablero inicial.",
  "swap-repair.move.shuffle": "Se barajan las columnas: una reina en cada fila y en cada columna.",
  "swap-repair.place": "La reina de la fila {row} se queda en la columna {column}, a salvo de las de arriba.",
  "swap-repair.place.swap":
    "Las filas {row} y {otherRow} intercambian sus columnas, y {square} queda a salvo de las reinas de arriba.",
  "swap-repair.move":
    "Las filas {row} y {otherRow} intercambian sus columnas, y las dos reinas quedan a salvo.",
  "swap-repair.reject.below": "{square} está en la diagonal de una reina de arriba.",
  "swap-repair.reject.above":
    "Ningún intercambio con una fila posterior puso a salvo a la reina de la fila {row}, y un intercambio con la fila {otherRow} tampoco ayuda.",

  "construction.name": "Construcción explícita",
  "construction.idea":
    "Usa una fórmula en vez de una búsqueda. Coloca cada reina una fila y dos columnas más allá que la anterior (un salto de caballo). En el borde, empieza una segunda serie en las columnas sin usar. Con un pequeño cambio cuando N da resto 2 o 3 al dividirlo entre 6, da una solución para todo N a partir de 4.",
  "construction.test": "una reina colocada",
  "construction.unit": "reinas colocadas",
  "construction.inside": "Dos series de saltos de caballo, cada una por columnas alternas.",
  "construction.inside.2":
    "Dos series de saltos de caballo. {n} da resto 2 al dividirlo entre 6, así que las columnas {0} y {2} se intercambian, y la {4} va al final de la segunda serie.",
  "construction.inside.3":
    "Dos series de saltos de caballo. {n} da resto 3 al dividirlo entre 6, así que la columna {1} cierra la primera, y la {0} y la {2}, la segunda.",
  "construction.place": "La fórmula coloca una reina en {square}.",
  "construction.end.gave-up": "La fórmula no da ninguna solución para este tamaño.",

  "tightest-line.name": "Fila o columna más restringida",
  "tightest-line.idea":
    "Cada fila y cada columna necesitan una reina, así que llena siempre la que tenga menos casillas libres (MRV). Prueba primero la casilla que descarta menos de las demás (el valor menos restrictivo). Rechaza la reina que dejaría una fila o columna sin ninguna.",
  "tightest-line.test": "una reina probada, con la actualización de los dominios",
  "tightest-line.unit": "reinas probadas",
  "tightest-line.order":
    "La búsqueda llena la fila o columna con menos casillas libres, y prueba primero la casilla que descarta menos de las demás.",
  "tightest-line.reject.bare-row": "Una reina en {square} dejaría sin casillas la fila {otherRow}.",
  "tightest-line.reject.bare-column": "Una reina en {square} dejaría sin casillas la columna {otherColumn}.",

  "arc-consistency.name": "Consistencia de arcos",
  "arc-consistency.idea":
    "Mira más lejos que la comprobación hacia delante. Si una casilla ataca todas las del dominio de otra fila, nunca podrá usarse, así que elimínala también. Repite hasta que nada cambie (AC-3). Cada prueba cuesta más, pero hacen falta muchas menos.",
  "arc-consistency.test": "una reina probada, con toda su propagación de restricciones",
  "arc-consistency.unit": "reinas probadas",
  "arc-consistency.order":
    "La búsqueda llena, de izquierda a derecha, la fila con menos casillas libres; si hay empate, la que está más arriba.",
  "arc-consistency.reject.starves":
    "Tras la propagación, una reina en {square} dejaría sin casillas la fila {otherRow}.",
  "weighed-lines.name": "Relajación fraccionaria",
  "weighed-lines.idea":
    "Resuelve primero un problema más fácil, en el que cada fila puede repartir su reina en fracciones entre sus casillas seguras. Cada columna debe recibir una reina en total, y cada diagonal como mucho una. Si ni eso es posible, retrocede. Si lo es, coloca una reina en una casilla con una fracción grande.",
  "weighed-lines.test": "una reina probada, con el nuevo cálculo de las fracciones",
  "weighed-lines.unit": "reinas probadas",
  "weighed-lines.order":
    "Si a una fila o columna solo le queda una casilla, la búsqueda la toma. Si no, toma la mayor fracción de la fila con las fracciones más concentradas.",
  "weighed-lines.inside":
    "Sigue {square}, porque tiene la mayor fracción de la fila con las fracciones más concentradas. Cada número es la fracción de la reina de su fila que tiene esa casilla, en porcentaje.",
  "weighed-lines.inside.only":
    "Sigue {square}, porque es la única casilla que queda en su fila o columna. Cada número es la fracción de la reina de su fila que tiene esa casilla, en porcentaje.",
  "weighed-lines.inside.none":
    "No se pueden colocar todas las demás reinas, ni siquiera en fracciones, así que la búsqueda debe retroceder.",
  "weighed-lines.reject.no-room":
    "Con una reina en {square}, no se podrían colocar todas las demás, ni siquiera en fracciones.",

  "sets.name": "Vuelta atrás (conjuntos)",
  "sets.idea":
    "Vuelta atrás con una reina por fila y tres conjuntos: las columnas que tienen una reina y los dos tipos de diagonal. Así bastan tres consultas para saber si una casilla es segura, sin recorrer las reinas.",
  "sets.test": "una casilla probada",
  "sets.unit": "casillas probadas",
  "sets.order":
    "En la fila siguiente, la búsqueda toma la casilla segura aún sin probar que está más a la izquierda.",
  "sets.inside":
    'De cada reina, "taken" guarda su columna, "rising" su fila\u00a0+\u00a0columna y "falling" su fila\u00a0−\u00a0columna.',
  "sets.inside.chess":
    'De cada reina, "taken" guarda su columna, "rising" su fila\u00a0+\u00a0columna y "falling" su fila\u00a0−\u00a0columna, contando desde {base} en la esquina inicial.',
  "sets.inside.place": "La reina de {square} añade un elemento a cada conjunto.",
  "sets.inside.reject": "Se rechaza {square}: un conjunto ya contiene su elemento.",
  "sets.inside.ruled-out":
    "Una reina fija o un bloqueo descarta {square}. Una reina fija solo entra en los conjuntos cuando la búsqueda llega a ella.",
  "sets.inside.backtrack": "Se retira la reina de {square} y se eliminan sus elementos.",
  "sets.inside.solution":
    "Cada reina tiene su propio elemento en cada conjunto, así que ninguna ataca a otra.",

  previous: "Anterior",
  next: "Siguiente",
  page: "Página",
  "page.of": "Página (de {pages})",
  download: "Descargar",
  "save.png": "Guardar PNG",
  "go-on": "Continuar",

  table: "Pruebas y tiempo hasta la primera solución",
  "table.all": "Pruebas y tiempo para hallar todas las soluciones",
  "error.seconds": "{name} debe ser un número de segundos entre {min} y {max}; valor recibido: {got}.",
  "error.sizes": '{name} debe indicar tamaños como "4-8" o "4 8 16"; valor recibido: {got}.',
  "table.budget": "Tiempo límite por celda (segundos)",
  "table.again": "Medir de nuevo",
  "table.csv": "Descargar CSV",
  "table.filled": "{done} de {all} celdas",
  "table.choose": "Elegir los algoritmos",
  "table.seeds":
    "Un algoritmo aleatorio se ejecuta con hasta {seeds} semillas, según lo permita el tiempo. Su celda muestra la mediana de las ejecuciones que hallaron solución, su rango y cuántas se rindieron.",
  "table.test": "una prueba es {test}",
  "table.time": "Tiempo",
  "table.published": "tiempo publicado",
  "table.source":
    'Los tiempos de Python son de Rod Stephens, "Solve the eight queens problem in Python, Part 3".',
  "table.waiting": "en espera",
  "table.unable": "Este algoritmo no puede hallar todas las soluciones.",
  "table.running": "más de {tests}",
  "table.unsolvable": "sin solución, en {tests}",
  "table.gave-up": "se rindió tras {tests}",
  "table.spread": "{fewestTests}–{mostTests}; abandonos: {gaveUp} de {runs}",
  "table.spread.unfinished": "de momento: {runs} de {seeds} ejecuciones",

  chart: "{title}, en función de N, en escala logarítmica.",
  "chart.tests": "Pruebas",
  "chart.tests.all": "Pruebas para hallar todas las soluciones",
  "chart.time": "Tiempo en segundos",
  "chart.time.all": "Segundos para hallar todas las soluciones",
  "chart.space": "Espacios de búsqueda",
  "chart.hint": "Señala el gráfico o su leyenda, o usa las flechas del teclado, para leer los valores.",
  "chart.at.tests": "N = {n}: {tests} {tests|prueba|pruebas}",
  "chart.at.spread": "N = {n}: {tests} {tests|prueba|pruebas} ({fewestTests}–{mostTests})",
  "chart.at.time": "N = {n}: {time}",
  "chart.at.space": "N = {n}: {boards} tableros",
  "chart.at.vast": "N = {n}: unos {digits} × 10{power} tableros",
  "chart.slow": "{name} tarda mucho con N = {n}: {tests} {tests|prueba|pruebas} hasta ahora.",
  "chart.spread": "{label}: mediana y rango",
  "chart.unable": "{label}: no puede hallar todas las soluciones",
  "chart.published": "{label}: Python, publicado",
  "space.enumerate-all": "{formula}: N casillas cualesquiera",
  "space.enumerate-rows": "{formula}: una reina por fila",
  "space.permutations": "{formula}: una por fila y columna",

  "race.lane": "Carril {number}",
  "race.lanes": "El número de algoritmos de una carrera",
  "race.empty": "Vacío",
  "race.rate": "Pruebas por segundo",
  "race.reset": "Reiniciar la carrera",
  "race.play": "Iniciar la carrera",
  "race.pause": "Pausar la carrera",
  "race.resume": "Seguir cronometrando",
  "race.timeline": "Línea de tiempo de la carrera",
  "race.clock": "Pruebas: {tests}",
  "race.time": "Tiempo a velocidad máxima: {time}",
  "race.time.running": "Tiempo a velocidad máxima: más de {time}",
  "race.untimed": "aún sin medir",
  "race.standing": "{name} ({standing}).",
  "race.1": "1.º",
  "race.2": "2.º",
  "race.3": "3.º",
  "race.4": "4.º",
  "race.gave-up": "se rindió",
  "race.unsolvable": "sin solución",

  "for.gallery": " para la galería",
  "kind.all": "Todas las soluciones",
  "kind.fundamental": "Soluciones fundamentales",
  "gallery.format": "Formato",
  "gallery.list": "Listas de columnas",
  "gallery.rows": "Matrices de 0 y 1",
  "gallery.written": "Soluciones escritas",
  "gallery.stop": "Detener la exportación",
  "gallery.again": "Empezar de nuevo",
  "gallery.found": "{count} {count|encontrada|encontradas} hasta ahora",
  "gallery.none": "No hay solución.",
  "gallery.solutions": "{count} {count|solución|soluciones}.",
  "gallery.classes": "{count} {count|solución fundamental|soluciones fundamentales}.",
  "gallery.page": "Esta es la página {page} de {pages}.",
  "gallery.hint": "Elige un tablero para ver sus giros y reflexiones.",
  "gallery.number": "N.º {number}",
  "gallery.class":
    "Los giros y reflexiones de la solución {number} dan {size} {size|tablero distinto|tableros distintos}.",
  "gallery.columns": "Columnas {columns}",
  "gallery.repeat": "{symmetry} (duplicado)",
  "symmetry.0": "Tablero original",
  "symmetry.1": "Giro de 90°",
  "symmetry.2": "Giro de 180°",
  "symmetry.3": "Giro de 270°",
  "symmetry.4": "Reflejado",
  "symmetry.5": "Reflejado, giro de 90°",
  "symmetry.6": "Reflejado, giro de 180°",
  "symmetry.7": "Reflejado, giro de 270°",
  "error.gallery.large": "Son más de {most} MB, demasiado para el portapapeles. Usa Descargar.",

  "block.run": "Ejecutar",
  "block.loading": "Cargando el editor…",
  "block.close": "Cerrar el editor",
  "block.frame": "Un editor para este programa, con su tablero",
  "error.block.missing":
    "No hay ningún bloque de código en esta etiqueta. Pon el programa en un elemento <pre> dentro de ella.",
  "error.lab.missing":
    "No se conoce la dirección del editor. Pon en el atributo 'lab' la dirección del sitio que lo aloja.",
  "error.lab.unreachable":
    "No se pudo cargar el editor desde {url}. Comprueba tu conexión y pulsa Ejecutar para intentarlo de nuevo.",
  "error.program.long": "El programa es demasiado largo: el límite es de {most} caracteres.",

  "drawing.board": "{count} de {n} reinas",
  "drawing.step": "{count} de {n} reinas, en el paso {step}",
  "drawing.tree": "El árbol de búsqueda de {n} {n|reina|reinas}, hasta el paso {step}",
  "drawing.number": "Paso",
  "drawing.queens": "Reinas",
  "drawing.event": "Qué ocurre",
};

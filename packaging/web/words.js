// What the page says while the game, which holds all other phrases, is not running. The translations are model-translated.
"use strict";

const translations = {
  "HOLD THE SKY.  SAVE THE CITIES.": {
    de: "VERTEIDIGE DEN HIMMEL.  RETTE DIE STÄDTE.",
    es: "DEFIENDE EL CIELO.  SALVA LAS CIUDADES.",
    pt: "DEFENDA O CÉU.  SALVE AS CIDADES.",
    ru: "УДЕРЖИТЕ НЕБО.  СПАСИТЕ ГОРОДА.",
    zh: "守住天空，保卫城市。",
  },
  "Flakfall needs WebAssembly, which this browser lacks or has switched off. Switch it on for this page, or use a current browser.": {
    de: "Flakfall braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte es für diese Seite ein oder nimm einen aktuellen Browser.",
    es: "Flakfall necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado. Actívalo para esta página o usa un navegador actual.",
    pt: "O Flakfall precisa de WebAssembly, que este navegador não tem ou desativou. Ative-o para esta página ou use um navegador atual.",
    ru: "Flakfall нужен WebAssembly, но в этом браузере его нет или он отключён. Включите его для этой страницы или откройте игру в современном браузере.",
    zh: "Flakfall 需要 WebAssembly，但此浏览器不支持或已将其关闭。请为本页开启，或改用较新的浏览器。",
  },
  "This browser is too old for Flakfall. Update it, and load this page again.": {
    de: "Dieser Browser ist zu alt für Flakfall. Aktualisiere ihn und lade die Seite neu.",
    es: "Este navegador es demasiado antiguo para Flakfall. Actualízalo y vuelve a cargar la página.",
    pt: "Este navegador é antigo demais para o Flakfall. Atualize-o e recarregue a página.",
    ru: "Этот браузер слишком стар для Flakfall. Обновите его и перезагрузите страницу.",
    zh: "此浏览器版本过旧，无法运行 Flakfall。请更新后重新加载本页。",
  },
  "Flakfall needs WebGL, which this browser lacks or has switched off. Switch on graphics acceleration in its settings, and load this page again.": {
    de: "Flakfall braucht WebGL, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte in seinen Einstellungen die Grafikbeschleunigung ein und lade die Seite neu.",
    es: "Flakfall necesita WebGL, y este navegador no lo tiene o lo ha desactivado. Activa la aceleración gráfica en sus ajustes y vuelve a cargar la página.",
    pt: "O Flakfall precisa de WebGL, que este navegador não tem ou desativou. Ative a aceleração gráfica nas configurações e recarregue a página.",
    ru: "Flakfall нужен WebGL, но в этом браузере его нет или он отключён. Включите аппаратное ускорение в настройках и перезагрузите страницу.",
    zh: "Flakfall 需要 WebGL，但此浏览器不支持或已将其关闭。请在设置中开启图形加速，然后重新加载本页。",
  },
  "Flakfall could not start: {cause}\nLoad this page again.": {
    de: "Flakfall konnte nicht starten: {cause}\nLade die Seite neu.",
    es: "Flakfall no ha podido iniciarse: {cause}\nVuelve a cargar la página.",
    pt: "O Flakfall não conseguiu iniciar: {cause}\nRecarregue a página.",
    ru: "Не удалось запустить Flakfall: {cause}\nПерезагрузите страницу.",
    zh: "Flakfall 无法启动：{cause}\n请重新加载本页。",
  },
  "Flakfall has stopped: {cause}\nLoad this page again to go on from the last save.": {
    de: "Flakfall wurde angehalten: {cause}\nLade die Seite neu, um beim letzten Spielstand weiterzumachen.",
    es: "Flakfall se ha detenido: {cause}\nVuelve a cargar la página para seguir desde el último guardado.",
    pt: "O Flakfall parou: {cause}\nRecarregue a página para continuar do último salvamento.",
    ru: "Игра остановлена: {cause}\nПерезагрузите страницу, чтобы продолжить с последнего сохранения.",
    zh: "Flakfall 已停止：{cause}\n重新加载本页即可从上次存档继续。",
  },
  "{file} could not be downloaded. Check your connection.": {
    de: "{file} konnte nicht geladen werden. Prüfe deine Verbindung.",
    es: "no se ha podido descargar {file}. Comprueba la conexión.",
    pt: "não foi possível baixar {file}. Verifique a conexão.",
    ru: "файл {file} не загрузился. Проверьте соединение.",
    zh: "无法下载 {file}。请检查网络连接。",
  },
  "the site is being updated.": {
    de: "Die Seite wird gerade aktualisiert.",
    es: "el sitio se está actualizando.",
    pt: "o site está sendo atualizado.",
    ru: "сайт сейчас обновляется.",
    zh: "网站正在更新。",
  },
  "the browser took its graphics away.": {
    de: "Der Browser hat die Grafik abgeschaltet.",
    es: "el navegador le ha retirado los gráficos.",
    pt: "o navegador desligou os gráficos.",
    ru: "браузер отключил графику.",
    zh: "浏览器收回了图形资源。",
  },
};

/** A phrase in the first of the browser's languages that it has, with its placeholders filled in. */
function say(english, values = {}) {
  const known = { ...translations[english], en: english };
  const wording = navigator.languages.map((code) => known[code.split("-")[0]]).find(Boolean) ?? english;
  return wording.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var $=Object.defineProperty;var B=Object.getOwnPropertyDescriptor;var G=Object.getOwnPropertyNames;var Q=Object.prototype.hasOwnProperty;var X=(n,f)=>{for(var g in f)$(n,g,{get:f[g],enumerable:!0})},Y=(n,f,g,u)=>{if(f&&typeof f=="object"||typeof f=="function")for(let h of G(f))!Q.call(n,h)&&h!==g&&$(n,h,{get:()=>f[h],enumerable:!(u=B(f,
h))||u.enumerable});return n};var _=n=>Y($({},"__esModule",{value:!0}),n);var ve={};X(ve,{unions:()=>ie,validate:()=>le,wordings:()=>ne});module.exports=_(ve);var I=n=>p(n)?`.${n}`:`[${JSON.stringify(n)}]`,p=n=>ee(n)===!1&&/^[a-zA-Z_$][a-zA-Z_$0-9]*$/g.test(n),ee=n=>se.has(n),se=new Set(["break","case","catch","class","const","continue","debugger","default",
"delete","do","else","enum","export","extends","false","finally","for","function","if","import","in","instanceof","new","null","return","super","switch","this","throw","true","try","typeof","var","voi\
d","while","with"]);var O=n=>{let f=g=>{if(n.length===0)return!0;let u=n[n.length-1].path;return g.length>u.length||u.substring(0,g.length)!==g};return(g,u)=>(g&&f(u.path)&&(u.value===void 0&&(u.description??=["The value\
 at this path is `undefined`.","",`Please fill the \`${u.expected}\` typed value next time.`].join(`
`)),n.push(u)),!1)};var w=n=>Object.assign(n,{"~standard":{version:1,vendor:"typia",validate:f=>{let g=n(f);return g.success?{value:g.data}:{issues:g.errors.map(u=>({message:`expected ${u.expected}, got ${u.value}`,path:oe(
u.path)}))}}}}),S;(function(n){n[n.Start=0]="Start",n[n.Property=1]="Property",n[n.StringKey=2]="StringKey",n[n.NumberKey=3]="NumberKey"})(S||(S={}));var oe=n=>{if(!n.startsWith("$input"))throw new Error(
`Invalid path: ${JSON.stringify(n)}`);let f=[],g="",u=S.Start,h=5;for(;h<n.length-1;){h++;let k=n[h];if(u===S.Property?k==="."||k==="["?(f.push({key:g}),u=S.Start):h===n.length-1?(g+=k,f.push({key:g}),
h++,u=S.Start):g+=k:u===S.StringKey?k==='"'?(f.push({key:JSON.parse(g+k)}),h+=2,u=S.Start):k==="\\"?(g+=n[h],h++,g+=n[h]):g+=k:u===S.NumberKey&&(k==="]"?(f.push({key:Number.parseInt(g)}),h++,u=S.Start):
g+=k),u===S.Start&&h<n.length-1){let U=n[h];if(g="",U==="[")n[h+1]==='"'?(u=S.StringKey,h++,g='"'):u=S.NumberKey;else if(U===".")u=S.Property;else throw new Error("Unreachable: pointer points invalid \
character")}}if(u!==S.Start)throw new Error(`Failed to parse path: ${JSON.stringify(n)}`);return f};var F=n=>{let f=0;for(let g of n)f++;return f},A=(n,f)=>n.length<=f||F(n)<=f,b=(n,f)=>n.length>=2*f||F(n)>=f,ae=n=>n.every((f,g)=>g===0||typeof f==typeof n[0]&&n[g-1]<f),C=n=>ae(n)||new Set(n).size===
n.length,y=/^[a-f0-9]{64}$/u,P=/^qsr1-[a-f0-9]{24}$/u,R=/^[^\u0000-\u001f\u007f]+$/u,T=(n,f)=>{for(let g in n)if(!f.has(g))return!1;return!0},ce=new Set(["detector","version","severity","reason","turn",
"events","startedAt","durationMs","toolCalls","attempts","tokens","cost","command"]),L=new Set(["equivalentAttempts","measuredCost","costLimit","costUnit"]),le=(()=>{let n=(e,d=!0)=>e.version===1&&typeof e.
case=="object"&&e.case!==null&&f(e.case,d)&&Array.isArray(e.decisions)&&e.decisions.every((t,a)=>typeof t=="object"&&t!==null&&D(t,d))&&Array.isArray(e.otherVersions)&&e.otherVersions.every((t,a)=>typeof t==
"object"&&t!==null&&s(t,d))&&Object.keys(e).length===4,f=(e,d=!0)=>typeof e.caseManifestId=="string"&&y.test(e.caseManifestId)&&typeof e.batchId=="string"&&y.test(e.batchId)&&typeof e.candidate=="obje\
ct"&&e.candidate!==null&&g(e.candidate,d)&&(e.priorDecisionId===null||typeof e.priorDecisionId=="string"&&y.test(e.priorDecisionId))&&(e.disposition==="confirmed_defect"||e.disposition==="exemplar"||e.
disposition==="expected_behavior"||e.disposition==="skip"||e.disposition==="uncertain"||e.disposition==="unresolved")&&typeof e.evidenceChanged=="boolean"&&typeof e.lapsed=="boolean"&&(e.run===null||typeof e.
run=="object"&&e.run!==null&&u(e.run,d))&&(e.incident===null||typeof e.incident=="object"&&e.incident!==null&&k(e.incident,d))&&Object.keys(e).length===9,g=(e,d=!0)=>typeof e.classification=="string"&&
!1,u=(e,d=!0)=>(e.host==="dsh"||e.host==="execution"||e.host==="pi")&&typeof e.ref=="string"&&P.test(e.ref)&&(e.sessionId===null||typeof e.sessionId=="string")&&(e.format===null||typeof e.format=="num\
ber"&&Number.isInteger(e.format)&&e.format>=0&&e.format<=9007199254740991)&&(e.status==="complete"||e.status==="incomplete"||e.status==="rejected")&&(e.workspace===null||typeof e.workspace=="string")&&
Array.isArray(e.models)&&e.models.every((t,a)=>typeof t=="string")&&(e.startedAt===null||typeof e.startedAt=="number"&&Number.isInteger(e.startedAt)&&e.startedAt>=-9007199254740991&&e.startedAt<=9007199254740991)&&
(e.lastEventAt===null||typeof e.lastEventAt=="number"&&Number.isInteger(e.lastEventAt)&&e.lastEventAt>=-9007199254740991&&e.lastEventAt<=9007199254740991)&&(e.cost===null||typeof e.cost=="object"&&e.cost!==
null&&h(e.cost,d))&&Object.keys(e).length===10,h=(e,d=!0)=>(e.basis==="estimated"||e.basis==="reported")&&typeof e.usd=="number"&&Number.isFinite(e.usd)&&e.usd>=0&&typeof e.reportedUsd=="number"&&Number.
isFinite(e.reportedUsd)&&e.reportedUsd>=0&&typeof e.estimatedUsd=="number"&&Number.isFinite(e.estimatedUsd)&&e.estimatedUsd>=0&&typeof e.unpricedTokens=="number"&&Number.isInteger(e.unpricedTokens)&&e.
unpricedTokens>=0&&Object.keys(e).length===5,k=(e,d=!0)=>(e.detector==="cut-off"||e.detector==="economical-fix"||e.detector==="ended-failing"||e.detector==="evidence-loss"||e.detector==="provider-fail\
ure"||e.detector==="repeated-failure"||e.detector==="token-limit"||e.detector==="unverified-edit")&&typeof e.version=="string"&&(e.severity==="exemplar"||e.severity==="high"||e.severity==="low"||e.severity===
"medium")&&typeof e.reason=="string"&&(e.turn===null||typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991)&&Array.isArray(e.events)&&e.events.every((t,a)=>typeof t==
"object"&&t!==null&&U(t,d))&&(e.startedAt===null||typeof e.startedAt=="number"&&Number.isInteger(e.startedAt)&&e.startedAt>=-9007199254740991&&e.startedAt<=9007199254740991)&&(e.durationMs===null||typeof e.
durationMs=="number"&&Number.isInteger(e.durationMs)&&e.durationMs>=0)&&typeof e.toolCalls=="number"&&Number.isInteger(e.toolCalls)&&e.toolCalls>=0&&e.toolCalls<=9007199254740991&&(e.attempts===void 0||
typeof e.attempts=="number"&&Number.isInteger(e.attempts)&&e.attempts>=1&&e.attempts<=9007199254740991)&&typeof e.tokens=="object"&&e.tokens!==null&&E(e.tokens,d)&&(e.cost===null||typeof e.cost=="obje\
ct"&&e.cost!==null&&N(e.cost,d))&&(e.command===void 0||typeof e.command=="string")&&T(e,ce),U=(e,d=!0)=>typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.line==
"number"&&Number.isInteger(e.line)&&e.line>=1&&e.line<=9007199254740991&&Object.keys(e).length===2,E=(e,d=!0)=>(e.input===null||typeof e.input=="number"&&Number.isInteger(e.input)&&e.input>=0)&&(e.output===
null||typeof e.output=="number"&&Number.isInteger(e.output)&&e.output>=0)&&(e.cacheRead===null||typeof e.cacheRead=="number"&&Number.isInteger(e.cacheRead)&&e.cacheRead>=0)&&(e.cacheWrite===null||typeof e.
cacheWrite=="number"&&Number.isInteger(e.cacheWrite)&&e.cacheWrite>=0)&&Object.keys(e).length===4,N=(e,d=!0)=>(e.basis==="estimated"||e.basis==="reported")&&typeof e.usd=="number"&&Number.isFinite(e.usd)&&
e.usd>=0&&typeof e.reportedUsd=="number"&&Number.isFinite(e.reportedUsd)&&e.reportedUsd>=0&&typeof e.estimatedUsd=="number"&&Number.isFinite(e.estimatedUsd)&&e.estimatedUsd>=0&&typeof e.unpricedTokens==
"number"&&Number.isInteger(e.unpricedTokens)&&e.unpricedTokens>=0&&Object.keys(e).length===5,D=(e,d=!0)=>typeof e.decision=="object"&&e.decision!==null&&l(e.decision,d)&&(e.decidedAt===null||typeof e.
decidedAt=="number"&&Number.isInteger(e.decidedAt)&&e.decidedAt>=0&&e.decidedAt<=9007199254740991)&&Object.keys(e).length===2,l=(e,d=!0)=>e.decision_schema===1&&typeof e.id=="string"&&y.test(e.id)&&typeof e.
caseId=="string"&&y.test(e.caseId)&&(e.priorDecisionId===null||typeof e.priorDecisionId=="string"&&y.test(e.priorDecisionId))&&(e.disposition==="confirmed_defect"||e.disposition==="exemplar"||e.disposition===
"expected_behavior"||e.disposition==="skip"||e.disposition==="uncertain")&&typeof e.author=="string"&&b(e.author,1)&&A(e.author,512)&&R.test(e.author)&&Array.isArray(e.evidence)&&e.evidence.length>=1&&
e.evidence.length<=256&&C(e.evidence)&&e.evidence.every((t,a)=>typeof t=="string"&&y.test(t))&&typeof e.note=="string"&&A(e.note,4e3)&&Object.keys(e).length===8,s=(e,d=!0)=>typeof e.caseId=="string"&&
y.test(e.caseId)&&typeof e.detectorVersion=="string"&&typeof e.newest=="object"&&e.newest!==null&&D(e.newest,d)&&Object.keys(e).length===3,o=(e,d,t=!0)=>[e.version===1||i(t,{path:d+".version",expected:"\
1",value:e.version}),(typeof e.case=="object"&&e.case!==null||i(t,{path:d+'["case"]',expected:"ListedCase",value:e.case}))&&r(e.case,d+'["case"]',t)||i(t,{path:d+'["case"]',expected:"ListedCase",value:e.
case}),(Array.isArray(e.decisions)||i(t,{path:d+".decisions",expected:"Array<DatedDecision>",value:e.decisions}))&&e.decisions.map((a,v)=>(typeof a=="object"&&a!==null||i(t,{path:d+".decisions["+v+"]",
expected:"DatedDecision",value:a}))&&W(a,d+".decisions["+v+"]",t)||i(t,{path:d+".decisions["+v+"]",expected:"DatedDecision",value:a})).every(a=>a)||i(t,{path:d+".decisions",expected:"Array<DatedDecisi\
on>",value:e.decisions}),(Array.isArray(e.otherVersions)||i(t,{path:d+".otherVersions",expected:"Array<__type>",value:e.otherVersions}))&&e.otherVersions.map((a,v)=>(typeof a=="object"&&a!==null||i(t,
{path:d+".otherVersions["+v+"]",expected:"__type.o14",value:a}))&&H(a,d+".otherVersions["+v+"]",t)||i(t,{path:d+".otherVersions["+v+"]",expected:"__type.o14",value:a})).every(a=>a)||i(t,{path:d+".othe\
rVersions",expected:"Array<__type>",value:e.otherVersions}),Object.keys(e).length===4||t===!1||Object.keys(e).map(a=>{if(["version","case","decisions","otherVersions"].some(x=>a===x))return!0;let v=e[a];
return v===void 0?!0:i(t,{path:d+I(a),expected:"undefined",value:v,description:[`The property \`${a}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(a=>a)].every(a=>a),r=(e,d,t=!0)=>[typeof e.caseManifestId=="string"&&(y.test(e.caseManifestId)||i(t,{path:d+".caseManifestId",expected:"string & Rule0",value:e.caseManifestId}))||i(t,{path:d+
".caseManifestId",expected:"(string & Rule0)",value:e.caseManifestId}),typeof e.batchId=="string"&&(y.test(e.batchId)||i(t,{path:d+".batchId",expected:"string & Rule0",value:e.batchId}))||i(t,{path:d+
".batchId",expected:"(string & Rule0)",value:e.batchId}),(typeof e.candidate=="object"&&e.candidate!==null||i(t,{path:d+".candidate",expected:"WorkCase",value:e.candidate}))&&c(e.candidate,d+".candida\
te",t)||i(t,{path:d+".candidate",expected:"WorkCase",value:e.candidate}),e.priorDecisionId===null||typeof e.priorDecisionId=="string"&&(y.test(e.priorDecisionId)||i(t,{path:d+".priorDecisionId",expected:"\
string & Rule0",value:e.priorDecisionId}))||i(t,{path:d+".priorDecisionId",expected:"((string & Rule0) | null)",value:e.priorDecisionId}),e.disposition==="confirmed_defect"||e.disposition==="exemplar"||
e.disposition==="expected_behavior"||e.disposition==="skip"||e.disposition==="uncertain"||e.disposition==="unresolved"||i(t,{path:d+".disposition",expected:'("confirmed_defect" | "exemplar" | "expecte\
d_behavior" | "skip" | "uncertain" | "unresolved")',value:e.disposition}),typeof e.evidenceChanged=="boolean"||i(t,{path:d+".evidenceChanged",expected:"boolean",value:e.evidenceChanged}),typeof e.lapsed==
"boolean"||i(t,{path:d+".lapsed",expected:"boolean",value:e.lapsed}),e.run===null||(typeof e.run=="object"&&e.run!==null||i(t,{path:d+".run",expected:"(__type | null)",value:e.run}))&&m(e.run,d+".run",
t)||i(t,{path:d+".run",expected:"(__type | null)",value:e.run}),e.incident===null||(typeof e.incident=="object"&&e.incident!==null||i(t,{path:d+".incident",expected:"(__type.o7 | null)",value:e.incident}))&&
M(e.incident,d+".incident",t)||i(t,{path:d+".incident",expected:"(__type.o7 | null)",value:e.incident}),Object.keys(e).length===9||t===!1||Object.keys(e).map(a=>{if(["caseManifestId","batchId","candid\
ate","priorDecisionId","disposition","evidenceChanged","lapsed","run","incident"].some(x=>a===x))return!0;let v=e[a];return v===void 0?!0:i(t,{path:d+I(a),expected:"undefined",value:v,description:[`Th\
e property \`${a}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(a=>a)].every(a=>a),c=(e,d,t=!0)=>[typeof e.classification=="string"&&i(t,{path:d+".classification",expected:"string & Rule7",value:e.classification})||i(t,{path:d+".classification",expected:"\
(string & Rule7)",value:e.classification}),t===!1||Object.keys(e).map(a=>(["classification"].some(x=>a===x)||e[a]===void 0,!0)).every(a=>a)].every(a=>a),m=(e,d,t=!0)=>[e.host==="dsh"||e.host==="execut\
ion"||e.host==="pi"||i(t,{path:d+".host",expected:'("dsh" | "execution" | "pi")',value:e.host}),typeof e.ref=="string"&&(P.test(e.ref)||i(t,{path:d+".ref",expected:"string & Rule1",value:e.ref}))||i(t,
{path:d+".ref",expected:"(string & Rule1)",value:e.ref}),e.sessionId===null||typeof e.sessionId=="string"||i(t,{path:d+".sessionId",expected:"(null | string)",value:e.sessionId}),e.format===null||typeof e.
format=="number"&&(Number.isInteger(e.format)&&e.format>=0&&e.format<=9007199254740991||i(t,{path:d+".format",expected:"number & Rule2",value:e.format}))||i(t,{path:d+".format",expected:"((number & Ru\
le2) | null)",value:e.format}),e.status==="complete"||e.status==="incomplete"||e.status==="rejected"||i(t,{path:d+".status",expected:'("complete" | "incomplete" | "rejected")',value:e.status}),e.workspace===
null||typeof e.workspace=="string"||i(t,{path:d+".workspace",expected:"(null | string)",value:e.workspace}),(Array.isArray(e.models)||i(t,{path:d+".models",expected:"Array<string>",value:e.models}))&&
e.models.map((a,v)=>typeof a=="string"||i(t,{path:d+".models["+v+"]",expected:"string",value:a})).every(a=>a)||i(t,{path:d+".models",expected:"Array<string>",value:e.models}),e.startedAt===null||typeof e.
startedAt=="number"&&(Number.isInteger(e.startedAt)&&e.startedAt>=-9007199254740991&&e.startedAt<=9007199254740991||i(t,{path:d+".startedAt",expected:"number & Rule3",value:e.startedAt}))||i(t,{path:d+
".startedAt",expected:"((number & Rule3) | null)",value:e.startedAt}),e.lastEventAt===null||typeof e.lastEventAt=="number"&&(Number.isInteger(e.lastEventAt)&&e.lastEventAt>=-9007199254740991&&e.lastEventAt<=
9007199254740991||i(t,{path:d+".lastEventAt",expected:"number & Rule3",value:e.lastEventAt}))||i(t,{path:d+".lastEventAt",expected:"((number & Rule3) | null)",value:e.lastEventAt}),e.cost===null||(typeof e.
cost=="object"&&e.cost!==null||i(t,{path:d+".cost",expected:"(__type.o4 | null)",value:e.cost}))&&j(e.cost,d+".cost",t)||i(t,{path:d+".cost",expected:"(__type.o4 | null)",value:e.cost}),Object.keys(e).
length===10||t===!1||Object.keys(e).map(a=>{if(["host","ref","sessionId","format","status","workspace","models","startedAt","lastEventAt","cost"].some(x=>a===x))return!0;let v=e[a];return v===void 0?!0:
i(t,{path:d+I(a),expected:"undefined",value:v,description:[`The property \`${a}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(a=>a)].every(a=>a),j=(e,d,t=!0)=>[e.basis==="estimated"||e.basis==="reported"||i(t,{path:d+".basis",expected:'("estimated" | "reported")',value:e.basis}),typeof e.usd=="number"&&(Number.isFinite(
e.usd)&&e.usd>=0||i(t,{path:d+".usd",expected:"number & Rule4",value:e.usd}))||i(t,{path:d+".usd",expected:"(number & Rule4)",value:e.usd}),typeof e.reportedUsd=="number"&&(Number.isFinite(e.reportedUsd)&&
e.reportedUsd>=0||i(t,{path:d+".reportedUsd",expected:"number & Rule4",value:e.reportedUsd}))||i(t,{path:d+".reportedUsd",expected:"(number & Rule4)",value:e.reportedUsd}),typeof e.estimatedUsd=="numb\
er"&&(Number.isFinite(e.estimatedUsd)&&e.estimatedUsd>=0||i(t,{path:d+".estimatedUsd",expected:"number & Rule4",value:e.estimatedUsd}))||i(t,{path:d+".estimatedUsd",expected:"(number & Rule4)",value:e.
estimatedUsd}),typeof e.unpricedTokens=="number"&&(Number.isInteger(e.unpricedTokens)&&e.unpricedTokens>=0||i(t,{path:d+".unpricedTokens",expected:"number & Rule5",value:e.unpricedTokens}))||i(t,{path:d+
".unpricedTokens",expected:"(number & Rule5)",value:e.unpricedTokens}),Object.keys(e).length===5||t===!1||Object.keys(e).map(a=>{if(["basis","usd","reportedUsd","estimatedUsd","unpricedTokens"].some(x=>a===
x))return!0;let v=e[a];return v===void 0?!0:i(t,{path:d+I(a),expected:"undefined",value:v,description:[`The property \`${a}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(a=>a)].every(a=>a),M=(e,d,t=!0)=>[e.detector==="cut-off"||e.detector==="economical-fix"||e.detector==="ended-failing"||e.detector==="evidence-loss"||e.detector==="provider-failure"||e.detector===
"repeated-failure"||e.detector==="token-limit"||e.detector==="unverified-edit"||i(t,{path:d+".detector",expected:'("cut-off" | "economical-fix" | "ended-failing" | "evidence-loss" | "provider-failure"\
 | "repeated-failure" | "token-limit" | "unverified-edit")',value:e.detector}),typeof e.version=="string"||i(t,{path:d+".version",expected:"string",value:e.version}),e.severity==="exemplar"||e.severity===
"high"||e.severity==="low"||e.severity==="medium"||i(t,{path:d+".severity",expected:'("exemplar" | "high" | "low" | "medium")',value:e.severity}),typeof e.reason=="string"||i(t,{path:d+".reason",expected:"\
string",value:e.reason}),e.turn===null||typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||i(t,{path:d+".turn",expected:"number & Rule6",value:e.turn}))||i(t,{path:d+
".turn",expected:"((number & Rule6) | null)",value:e.turn}),(Array.isArray(e.events)||i(t,{path:d+".events",expected:"Array<EventPlace>",value:e.events}))&&e.events.map((a,v)=>(typeof a=="object"&&a!==
null||i(t,{path:d+".events["+v+"]",expected:"EventPlace",value:a}))&&V(a,d+".events["+v+"]",t)||i(t,{path:d+".events["+v+"]",expected:"EventPlace",value:a})).every(a=>a)||i(t,{path:d+".events",expected:"\
Array<EventPlace>",value:e.events}),e.startedAt===null||typeof e.startedAt=="number"&&(Number.isInteger(e.startedAt)&&e.startedAt>=-9007199254740991&&e.startedAt<=9007199254740991||i(t,{path:d+".start\
edAt",expected:"number & Rule3",value:e.startedAt}))||i(t,{path:d+".startedAt",expected:"((number & Rule3) | null)",value:e.startedAt}),e.durationMs===null||typeof e.durationMs=="number"&&(Number.isInteger(
e.durationMs)&&e.durationMs>=0||i(t,{path:d+".durationMs",expected:"number & Rule5",value:e.durationMs}))||i(t,{path:d+".durationMs",expected:"((number & Rule5) | null)",value:e.durationMs}),typeof e.
toolCalls=="number"&&(Number.isInteger(e.toolCalls)&&e.toolCalls>=0&&e.toolCalls<=9007199254740991||i(t,{path:d+".toolCalls",expected:"number & Rule2",value:e.toolCalls}))||i(t,{path:d+".toolCalls",expected:"\
(number & Rule2)",value:e.toolCalls}),e.attempts===void 0||typeof e.attempts=="number"&&(Number.isInteger(e.attempts)&&e.attempts>=1&&e.attempts<=9007199254740991||i(t,{path:d+".attempts",expected:"nu\
mber & Rule6",value:e.attempts}))||i(t,{path:d+".attempts",expected:"((number & Rule6) | undefined)",value:e.attempts}),(typeof e.tokens=="object"&&e.tokens!==null||i(t,{path:d+".tokens",expected:"Tok\
ens",value:e.tokens}))&&K(e.tokens,d+".tokens",t)||i(t,{path:d+".tokens",expected:"Tokens",value:e.tokens}),e.cost===null||(typeof e.cost=="object"&&e.cost!==null||i(t,{path:d+".cost",expected:"(__typ\
e.o9 | null)",value:e.cost}))&&J(e.cost,d+".cost",t)||i(t,{path:d+".cost",expected:"(__type.o9 | null)",value:e.cost}),e.command===void 0||typeof e.command=="string"||i(t,{path:d+".command",expected:"\
(string | undefined)",value:e.command}),Object.keys(e).length===11||t===!1||Object.keys(e).map(a=>{if(["detector","version","severity","reason","turn","events","startedAt","durationMs","toolCalls","at\
tempts","tokens","cost","command"].some(x=>a===x))return!0;let v=e[a];return v===void 0?!0:i(t,{path:d+I(a),expected:"undefined",value:v,description:[`The property \`${a}\` is not defined in the object\
 type.`,"","Please remove the property next time."].join(`
`)})}).every(a=>a)].every(a=>a),V=(e,d,t=!0)=>[typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||i(t,{path:d+".seq",expected:"number & Rule2",value:e.seq}))||i(t,{path:d+
".seq",expected:"(number & Rule2)",value:e.seq}),typeof e.line=="number"&&(Number.isInteger(e.line)&&e.line>=1&&e.line<=9007199254740991||i(t,{path:d+".line",expected:"number & Rule6",value:e.line}))||
i(t,{path:d+".line",expected:"(number & Rule6)",value:e.line}),Object.keys(e).length===2||t===!1||Object.keys(e).map(a=>{if(["seq","line"].some(x=>a===x))return!0;let v=e[a];return v===void 0?!0:i(t,{
path:d+I(a),expected:"undefined",value:v,description:[`The property \`${a}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(a=>a)].every(a=>a),K=(e,d,t=!0)=>[e.input===null||typeof e.input=="number"&&(Number.isInteger(e.input)&&e.input>=0||i(t,{path:d+".input",expected:"number & Rule5",value:e.input}))||i(t,{path:d+
".input",expected:"((number & Rule5) | null)",value:e.input}),e.output===null||typeof e.output=="number"&&(Number.isInteger(e.output)&&e.output>=0||i(t,{path:d+".output",expected:"number & Rule5",value:e.
output}))||i(t,{path:d+".output",expected:"((number & Rule5) | null)",value:e.output}),e.cacheRead===null||typeof e.cacheRead=="number"&&(Number.isInteger(e.cacheRead)&&e.cacheRead>=0||i(t,{path:d+".c\
acheRead",expected:"number & Rule5",value:e.cacheRead}))||i(t,{path:d+".cacheRead",expected:"((number & Rule5) | null)",value:e.cacheRead}),e.cacheWrite===null||typeof e.cacheWrite=="number"&&(Number.
isInteger(e.cacheWrite)&&e.cacheWrite>=0||i(t,{path:d+".cacheWrite",expected:"number & Rule5",value:e.cacheWrite}))||i(t,{path:d+".cacheWrite",expected:"((number & Rule5) | null)",value:e.cacheWrite}),
Object.keys(e).length===4||t===!1||Object.keys(e).map(a=>{if(["input","output","cacheRead","cacheWrite"].some(x=>a===x))return!0;let v=e[a];return v===void 0?!0:i(t,{path:d+I(a),expected:"undefined",value:v,
description:[`The property \`${a}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(a=>a)].every(a=>a),J=(e,d,t=!0)=>[e.basis==="estimated"||e.basis==="reported"||i(t,{path:d+".basis",expected:'("estimated" | "reported")',value:e.basis}),typeof e.usd=="number"&&(Number.isFinite(
e.usd)&&e.usd>=0||i(t,{path:d+".usd",expected:"number & Rule4",value:e.usd}))||i(t,{path:d+".usd",expected:"(number & Rule4)",value:e.usd}),typeof e.reportedUsd=="number"&&(Number.isFinite(e.reportedUsd)&&
e.reportedUsd>=0||i(t,{path:d+".reportedUsd",expected:"number & Rule4",value:e.reportedUsd}))||i(t,{path:d+".reportedUsd",expected:"(number & Rule4)",value:e.reportedUsd}),typeof e.estimatedUsd=="numb\
er"&&(Number.isFinite(e.estimatedUsd)&&e.estimatedUsd>=0||i(t,{path:d+".estimatedUsd",expected:"number & Rule4",value:e.estimatedUsd}))||i(t,{path:d+".estimatedUsd",expected:"(number & Rule4)",value:e.
estimatedUsd}),typeof e.unpricedTokens=="number"&&(Number.isInteger(e.unpricedTokens)&&e.unpricedTokens>=0||i(t,{path:d+".unpricedTokens",expected:"number & Rule5",value:e.unpricedTokens}))||i(t,{path:d+
".unpricedTokens",expected:"(number & Rule5)",value:e.unpricedTokens}),Object.keys(e).length===5||t===!1||Object.keys(e).map(a=>{if(["basis","usd","reportedUsd","estimatedUsd","unpricedTokens"].some(x=>a===
x))return!0;let v=e[a];return v===void 0?!0:i(t,{path:d+I(a),expected:"undefined",value:v,description:[`The property \`${a}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(a=>a)].every(a=>a),W=(e,d,t=!0)=>[(typeof e.decision=="object"&&e.decision!==null||i(t,{path:d+".decision",expected:"WorkCaseDecision",value:e.decision}))&&z(e.decision,d+".decision",t)||
i(t,{path:d+".decision",expected:"WorkCaseDecision",value:e.decision}),e.decidedAt===null||typeof e.decidedAt=="number"&&(Number.isInteger(e.decidedAt)&&e.decidedAt>=0&&e.decidedAt<=9007199254740991||
i(t,{path:d+".decidedAt",expected:"number & Rule2",value:e.decidedAt}))||i(t,{path:d+".decidedAt",expected:"((number & Rule2) | null)",value:e.decidedAt}),Object.keys(e).length===2||t===!1||Object.keys(
e).map(a=>{if(["decision","decidedAt"].some(x=>a===x))return!0;let v=e[a];return v===void 0?!0:i(t,{path:d+I(a),expected:"undefined",value:v,description:[`The property \`${a}\` is not defined in the ob\
ject type.`,"","Please remove the property next time."].join(`
`)})}).every(a=>a)].every(a=>a),z=(e,d,t=!0)=>[e.decision_schema===1||i(t,{path:d+".decision_schema",expected:"1",value:e.decision_schema}),typeof e.id=="string"&&(y.test(e.id)||i(t,{path:d+".id",expected:"\
string & Rule0",value:e.id}))||i(t,{path:d+".id",expected:"(string & Rule0)",value:e.id}),typeof e.caseId=="string"&&(y.test(e.caseId)||i(t,{path:d+".caseId",expected:"string & Rule0",value:e.caseId}))||
i(t,{path:d+".caseId",expected:"(string & Rule0)",value:e.caseId}),e.priorDecisionId===null||typeof e.priorDecisionId=="string"&&(y.test(e.priorDecisionId)||i(t,{path:d+".priorDecisionId",expected:"st\
ring & Rule0",value:e.priorDecisionId}))||i(t,{path:d+".priorDecisionId",expected:"((string & Rule0) | null)",value:e.priorDecisionId}),e.disposition==="confirmed_defect"||e.disposition==="exemplar"||
e.disposition==="expected_behavior"||e.disposition==="skip"||e.disposition==="uncertain"||i(t,{path:d+".disposition",expected:'("confirmed_defect" | "exemplar" | "expected_behavior" | "skip" | "uncert\
ain")',value:e.disposition}),typeof e.author=="string"&&(b(e.author,1)&&A(e.author,512)&&R.test(e.author)||i(t,{path:d+".author",expected:"string & Rule8",value:e.author}))||i(t,{path:d+".author",expected:"\
(string & Rule8)",value:e.author}),(Array.isArray(e.evidence)||i(t,{path:d+".evidence",expected:"(Array<string & Rule0> & Rule11)",value:e.evidence}))&&(e.evidence.length>=1&&e.evidence.length<=256&&C(
e.evidence)||i(t,{path:d+".evidence",expected:"Array<> & Rule11",value:e.evidence}))&&e.evidence.map((a,v)=>typeof a=="string"&&(y.test(a)||i(t,{path:d+".evidence["+v+"]",expected:"string & Rule0",value:a}))||
i(t,{path:d+".evidence["+v+"]",expected:"(string & Rule0)",value:a})).every(a=>a)||i(t,{path:d+".evidence",expected:"(Array<string & Rule0> & Rule11)",value:e.evidence}),typeof e.note=="string"&&(A(e.
note,4e3)||i(t,{path:d+".note",expected:"string & Rule9",value:e.note}))||i(t,{path:d+".note",expected:"(string & Rule9)",value:e.note}),Object.keys(e).length===8||t===!1||Object.keys(e).map(a=>{if(["\
decision_schema","id","caseId","priorDecisionId","disposition","author","evidence","note"].some(x=>a===x))return!0;let v=e[a];return v===void 0?!0:i(t,{path:d+I(a),expected:"undefined",value:v,description:[
`The property \`${a}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(a=>a)].every(a=>a),H=(e,d,t=!0)=>[typeof e.caseId=="string"&&(y.test(e.caseId)||i(t,{path:d+".caseId",expected:"string & Rule0",value:e.caseId}))||i(t,{path:d+".caseId",expected:"(string \
& Rule0)",value:e.caseId}),typeof e.detectorVersion=="string"||i(t,{path:d+".detectorVersion",expected:"string",value:e.detectorVersion}),(typeof e.newest=="object"&&e.newest!==null||i(t,{path:d+".new\
est",expected:"DatedDecision",value:e.newest}))&&W(e.newest,d+".newest",t)||i(t,{path:d+".newest",expected:"DatedDecision",value:e.newest}),Object.keys(e).length===3||t===!1||Object.keys(e).map(a=>{if([
"caseId","detectorVersion","newest"].some(x=>a===x))return!0;let v=e[a];return v===void 0?!0:i(t,{path:d+I(a),expected:"undefined",value:v,description:[`The property \`${a}\` is not defined in the obje\
ct type.`,"","Please remove the property next time."].join(`
`)})}).every(a=>a)].every(a=>a),Z=(e,d=!0)=>typeof e=="object"&&e!==null&&n(e,!0),q,i;return w(e=>{if(Z(e)===!1){q=[],i=O(q),((t,a,v=!0)=>(typeof t=="object"&&t!==null||i(!0,{path:a+"",expected:"CaseH\
istory",value:t}))&&o(t,a+"",!0)||i(!0,{path:a+"",expected:"CaseHistory",value:t}))(e,"$input",!0);let d=q.length===0;return d?{success:d,data:e}:{success:d,errors:q,data:e}}return{success:!0,data:e}})})(),
ie={Union0:{key:"classification",tags:["candidate_defect","candidate_exemplar","coverage_issue"],exclusive:!0,arms:[(()=>{let n=(s,o=!0)=>s.classification==="candidate_defect"&&s.capture_schema===2&&typeof s.
id=="string"&&y.test(s.id)&&typeof s.detector=="object"&&s.detector!==null&&f(s.detector,o)&&typeof s.target=="object"&&s.target!==null&&g(s.target,o)&&s.reason==="repeat_without_progress"&&Array.isArray(
s.evidence)&&s.evidence.length>=1&&s.evidence.length<=256&&C(s.evidence)&&s.evidence.every((r,c)=>typeof r=="string"&&y.test(r))&&typeof s.metrics=="object"&&s.metrics!==null&&u(s.metrics,o)&&s.status===
"unresolved"&&s.visibility==="silent"&&s.causalAttribution==="not-established"&&Object.keys(s).length===11,f=(s,o=!0)=>typeof s.id=="string"&&b(s.id,1)&&A(s.id,512)&&R.test(s.id)&&typeof s.version=="s\
tring"&&b(s.version,1)&&A(s.version,512)&&R.test(s.version)&&typeof s.population=="string"&&b(s.population,1)&&A(s.population,512)&&R.test(s.population)&&Object.keys(s).length===3,g=(s,o=!0)=>s.kind===
"work"&&typeof s.snapshotDigest=="string"&&y.test(s.snapshotDigest)&&typeof s.obligationId=="string"&&b(s.obligationId,1)&&A(s.obligationId,512)&&R.test(s.obligationId)&&typeof s.obligationDigest=="st\
ring"&&y.test(s.obligationDigest)&&Object.keys(s).length===4,u=(s,o=!0)=>typeof s.equivalentAttempts=="number"&&Number.isInteger(s.equivalentAttempts)&&s.equivalentAttempts>=2&&s.equivalentAttempts<=9007199254740991&&
(s.measuredCost===void 0||typeof s.measuredCost=="number"&&Number.isFinite(s.measuredCost)&&s.measuredCost>=0)&&(s.costLimit===void 0||typeof s.costLimit=="number"&&Number.isFinite(s.costLimit)&&s.costLimit>=
0)&&(s.costUnit===void 0||s.costUnit==="tool_calls"||s.costUnit==="usd"||s.costUnit==="wall_ms")&&T(s,L),h=(s,o,r=!0)=>[s.classification==="candidate_defect"||l(r,{path:o+".classification",expected:'"\
candidate_defect"',value:s.classification}),s.capture_schema===2||l(r,{path:o+".capture_schema",expected:"2",value:s.capture_schema}),typeof s.id=="string"&&(y.test(s.id)||l(r,{path:o+".id",expected:"\
string & Rule0",value:s.id}))||l(r,{path:o+".id",expected:"(string & Rule0)",value:s.id}),(typeof s.detector=="object"&&s.detector!==null||l(r,{path:o+".detector",expected:"WorkCaseDetector",value:s.detector}))&&
k(s.detector,o+".detector",r)||l(r,{path:o+".detector",expected:"WorkCaseDetector",value:s.detector}),(typeof s.target=="object"&&s.target!==null||l(r,{path:o+".target",expected:"WorkCaseTarget",value:s.
target}))&&U(s.target,o+".target",r)||l(r,{path:o+".target",expected:"WorkCaseTarget",value:s.target}),s.reason==="repeat_without_progress"||l(r,{path:o+".reason",expected:'"repeat_without_progress"',
value:s.reason}),(Array.isArray(s.evidence)||l(r,{path:o+".evidence",expected:"(Array<string & Rule0> & Rule11)",value:s.evidence}))&&(s.evidence.length>=1&&s.evidence.length<=256&&C(s.evidence)||l(r,
{path:o+".evidence",expected:"Array<> & Rule11",value:s.evidence}))&&s.evidence.map((c,m)=>typeof c=="string"&&(y.test(c)||l(r,{path:o+".evidence["+m+"]",expected:"string & Rule0",value:c}))||l(r,{path:o+
".evidence["+m+"]",expected:"(string & Rule0)",value:c})).every(c=>c)||l(r,{path:o+".evidence",expected:"(Array<string & Rule0> & Rule11)",value:s.evidence}),(typeof s.metrics=="object"&&s.metrics!==null||
l(r,{path:o+".metrics",expected:"__type",value:s.metrics}))&&E(s.metrics,o+".metrics",r)||l(r,{path:o+".metrics",expected:"__type",value:s.metrics}),s.status==="unresolved"||l(r,{path:o+".status",expected:'\
"unresolved"',value:s.status}),s.visibility==="silent"||l(r,{path:o+".visibility",expected:'"silent"',value:s.visibility}),s.causalAttribution==="not-established"||l(r,{path:o+".causalAttribution",expected:'\
"not-established"',value:s.causalAttribution}),Object.keys(s).length===11||r===!1||Object.keys(s).map(c=>{if(["classification","capture_schema","id","detector","target","reason","evidence","metrics","\
status","visibility","causalAttribution"].some(j=>c===j))return!0;let m=s[c];return m===void 0?!0:l(r,{path:o+I(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the\
 object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),k=(s,o,r=!0)=>[typeof s.id=="string"&&(b(s.id,1)&&A(s.id,512)&&R.test(s.id)||l(r,{path:o+".id",expected:"string & Rule8",value:s.id}))||l(r,{path:o+".id",expected:"(str\
ing & Rule8)",value:s.id}),typeof s.version=="string"&&(b(s.version,1)&&A(s.version,512)&&R.test(s.version)||l(r,{path:o+".version",expected:"string & Rule8",value:s.version}))||l(r,{path:o+".version",
expected:"(string & Rule8)",value:s.version}),typeof s.population=="string"&&(b(s.population,1)&&A(s.population,512)&&R.test(s.population)||l(r,{path:o+".population",expected:"string & Rule8",value:s.
population}))||l(r,{path:o+".population",expected:"(string & Rule8)",value:s.population}),Object.keys(s).length===3||r===!1||Object.keys(s).map(c=>{if(["id","version","population"].some(j=>c===j))return!0;
let m=s[c];return m===void 0?!0:l(r,{path:o+I(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(c=>c)].every(c=>c),U=(s,o,r=!0)=>[s.kind==="work"||l(r,{path:o+".kind",expected:'"work"',value:s.kind}),typeof s.snapshotDigest=="string"&&(y.test(s.snapshotDigest)||l(r,{path:o+".snapsho\
tDigest",expected:"string & Rule0",value:s.snapshotDigest}))||l(r,{path:o+".snapshotDigest",expected:"(string & Rule0)",value:s.snapshotDigest}),typeof s.obligationId=="string"&&(b(s.obligationId,1)&&
A(s.obligationId,512)&&R.test(s.obligationId)||l(r,{path:o+".obligationId",expected:"string & Rule8",value:s.obligationId}))||l(r,{path:o+".obligationId",expected:"(string & Rule8)",value:s.obligationId}),
typeof s.obligationDigest=="string"&&(y.test(s.obligationDigest)||l(r,{path:o+".obligationDigest",expected:"string & Rule0",value:s.obligationDigest}))||l(r,{path:o+".obligationDigest",expected:"(stri\
ng & Rule0)",value:s.obligationDigest}),Object.keys(s).length===4||r===!1||Object.keys(s).map(c=>{if(["kind","snapshotDigest","obligationId","obligationDigest"].some(j=>c===j))return!0;let m=s[c];return m===
void 0?!0:l(r,{path:o+I(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),E=(s,o,r=!0)=>[typeof s.equivalentAttempts=="number"&&(Number.isInteger(s.equivalentAttempts)&&s.equivalentAttempts>=2&&s.equivalentAttempts<=9007199254740991||l(r,{path:o+
".equivalentAttempts",expected:"number & Rule10",value:s.equivalentAttempts}))||l(r,{path:o+".equivalentAttempts",expected:"(number & Rule10)",value:s.equivalentAttempts}),s.measuredCost===void 0||typeof s.
measuredCost=="number"&&(Number.isFinite(s.measuredCost)&&s.measuredCost>=0||l(r,{path:o+".measuredCost",expected:"number & Rule4",value:s.measuredCost}))||l(r,{path:o+".measuredCost",expected:"((numb\
er & Rule4) | undefined)",value:s.measuredCost}),s.costLimit===void 0||typeof s.costLimit=="number"&&(Number.isFinite(s.costLimit)&&s.costLimit>=0||l(r,{path:o+".costLimit",expected:"number & Rule4",value:s.
costLimit}))||l(r,{path:o+".costLimit",expected:"((number & Rule4) | undefined)",value:s.costLimit}),s.costUnit===void 0||s.costUnit==="tool_calls"||s.costUnit==="usd"||s.costUnit==="wall_ms"||l(r,{path:o+
".costUnit",expected:'("tool_calls" | "usd" | "wall_ms" | undefined)',value:s.costUnit}),Object.keys(s).length===1||r===!1||Object.keys(s).map(c=>{if(["equivalentAttempts","measuredCost","costLimit","\
costUnit"].some(j=>c===j))return!0;let m=s[c];return m===void 0?!0:l(r,{path:o+I(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remo\
ve the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),N=(s,o=!0)=>typeof s=="object"&&s!==null&&n(s,!0),D,l;return w(s=>{if(N(s)===!1){D=[],l=O(D),((r,c,m=!0)=>(typeof r=="object"&&r!==null||l(!0,{path:c+"",expected:"Union\
0Part0",value:r}))&&h(r,c+"",!0)||l(!0,{path:c+"",expected:"Union0Part0",value:r}))(s,"$input",!0);let o=D.length===0;return o?{success:o,data:s}:{success:o,errors:D,data:s}}return{success:!0,data:s}})})(),
(()=>{let n=(s,o=!0)=>s.classification==="candidate_exemplar"&&s.capture_schema===2&&typeof s.id=="string"&&y.test(s.id)&&typeof s.detector=="object"&&s.detector!==null&&f(s.detector,o)&&typeof s.target==
"object"&&s.target!==null&&g(s.target,o)&&s.reason==="economical_exemplar"&&Array.isArray(s.evidence)&&s.evidence.length>=1&&s.evidence.length<=256&&C(s.evidence)&&s.evidence.every((r,c)=>typeof r=="s\
tring"&&y.test(r))&&typeof s.metrics=="object"&&s.metrics!==null&&u(s.metrics,o)&&s.status==="unresolved"&&s.visibility==="silent"&&s.causalAttribution==="not-established"&&Object.keys(s).length===11,
f=(s,o=!0)=>typeof s.id=="string"&&b(s.id,1)&&A(s.id,512)&&R.test(s.id)&&typeof s.version=="string"&&b(s.version,1)&&A(s.version,512)&&R.test(s.version)&&typeof s.population=="string"&&b(s.population,
1)&&A(s.population,512)&&R.test(s.population)&&Object.keys(s).length===3,g=(s,o=!0)=>s.kind==="work"&&typeof s.snapshotDigest=="string"&&y.test(s.snapshotDigest)&&typeof s.obligationId=="string"&&b(s.
obligationId,1)&&A(s.obligationId,512)&&R.test(s.obligationId)&&typeof s.obligationDigest=="string"&&y.test(s.obligationDigest)&&Object.keys(s).length===4,u=(s,o=!0)=>(s.equivalentAttempts===void 0||typeof s.
equivalentAttempts=="number"&&Number.isInteger(s.equivalentAttempts)&&s.equivalentAttempts>=2&&s.equivalentAttempts<=9007199254740991)&&typeof s.measuredCost=="number"&&Number.isFinite(s.measuredCost)&&
s.measuredCost>=0&&typeof s.costLimit=="number"&&Number.isFinite(s.costLimit)&&s.costLimit>=0&&(s.costUnit==="tool_calls"||s.costUnit==="usd"||s.costUnit==="wall_ms")&&T(s,L),h=(s,o,r=!0)=>[s.classification===
"candidate_exemplar"||l(r,{path:o+".classification",expected:'"candidate_exemplar"',value:s.classification}),s.capture_schema===2||l(r,{path:o+".capture_schema",expected:"2",value:s.capture_schema}),typeof s.
id=="string"&&(y.test(s.id)||l(r,{path:o+".id",expected:"string & Rule0",value:s.id}))||l(r,{path:o+".id",expected:"(string & Rule0)",value:s.id}),(typeof s.detector=="object"&&s.detector!==null||l(r,
{path:o+".detector",expected:"WorkCaseDetector",value:s.detector}))&&k(s.detector,o+".detector",r)||l(r,{path:o+".detector",expected:"WorkCaseDetector",value:s.detector}),(typeof s.target=="object"&&s.
target!==null||l(r,{path:o+".target",expected:"WorkCaseTarget",value:s.target}))&&U(s.target,o+".target",r)||l(r,{path:o+".target",expected:"WorkCaseTarget",value:s.target}),s.reason==="economical_exe\
mplar"||l(r,{path:o+".reason",expected:'"economical_exemplar"',value:s.reason}),(Array.isArray(s.evidence)||l(r,{path:o+".evidence",expected:"(Array<string & Rule0> & Rule11)",value:s.evidence}))&&(s.
evidence.length>=1&&s.evidence.length<=256&&C(s.evidence)||l(r,{path:o+".evidence",expected:"Array<> & Rule11",value:s.evidence}))&&s.evidence.map((c,m)=>typeof c=="string"&&(y.test(c)||l(r,{path:o+".\
evidence["+m+"]",expected:"string & Rule0",value:c}))||l(r,{path:o+".evidence["+m+"]",expected:"(string & Rule0)",value:c})).every(c=>c)||l(r,{path:o+".evidence",expected:"(Array<string & Rule0> & Rul\
e11)",value:s.evidence}),(typeof s.metrics=="object"&&s.metrics!==null||l(r,{path:o+".metrics",expected:"__type",value:s.metrics}))&&E(s.metrics,o+".metrics",r)||l(r,{path:o+".metrics",expected:"__typ\
e",value:s.metrics}),s.status==="unresolved"||l(r,{path:o+".status",expected:'"unresolved"',value:s.status}),s.visibility==="silent"||l(r,{path:o+".visibility",expected:'"silent"',value:s.visibility}),
s.causalAttribution==="not-established"||l(r,{path:o+".causalAttribution",expected:'"not-established"',value:s.causalAttribution}),Object.keys(s).length===11||r===!1||Object.keys(s).map(c=>{if(["class\
ification","capture_schema","id","detector","target","reason","evidence","metrics","status","visibility","causalAttribution"].some(j=>c===j))return!0;let m=s[c];return m===void 0?!0:l(r,{path:o+I(c),expected:"\
undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),k=(s,o,r=!0)=>[typeof s.id=="string"&&(b(s.id,1)&&A(s.id,512)&&R.test(s.id)||l(r,{path:o+".id",expected:"string & Rule8",value:s.id}))||l(r,{path:o+".id",expected:"(str\
ing & Rule8)",value:s.id}),typeof s.version=="string"&&(b(s.version,1)&&A(s.version,512)&&R.test(s.version)||l(r,{path:o+".version",expected:"string & Rule8",value:s.version}))||l(r,{path:o+".version",
expected:"(string & Rule8)",value:s.version}),typeof s.population=="string"&&(b(s.population,1)&&A(s.population,512)&&R.test(s.population)||l(r,{path:o+".population",expected:"string & Rule8",value:s.
population}))||l(r,{path:o+".population",expected:"(string & Rule8)",value:s.population}),Object.keys(s).length===3||r===!1||Object.keys(s).map(c=>{if(["id","version","population"].some(j=>c===j))return!0;
let m=s[c];return m===void 0?!0:l(r,{path:o+I(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(c=>c)].every(c=>c),U=(s,o,r=!0)=>[s.kind==="work"||l(r,{path:o+".kind",expected:'"work"',value:s.kind}),typeof s.snapshotDigest=="string"&&(y.test(s.snapshotDigest)||l(r,{path:o+".snapsho\
tDigest",expected:"string & Rule0",value:s.snapshotDigest}))||l(r,{path:o+".snapshotDigest",expected:"(string & Rule0)",value:s.snapshotDigest}),typeof s.obligationId=="string"&&(b(s.obligationId,1)&&
A(s.obligationId,512)&&R.test(s.obligationId)||l(r,{path:o+".obligationId",expected:"string & Rule8",value:s.obligationId}))||l(r,{path:o+".obligationId",expected:"(string & Rule8)",value:s.obligationId}),
typeof s.obligationDigest=="string"&&(y.test(s.obligationDigest)||l(r,{path:o+".obligationDigest",expected:"string & Rule0",value:s.obligationDigest}))||l(r,{path:o+".obligationDigest",expected:"(stri\
ng & Rule0)",value:s.obligationDigest}),Object.keys(s).length===4||r===!1||Object.keys(s).map(c=>{if(["kind","snapshotDigest","obligationId","obligationDigest"].some(j=>c===j))return!0;let m=s[c];return m===
void 0?!0:l(r,{path:o+I(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),E=(s,o,r=!0)=>[s.equivalentAttempts===void 0||typeof s.equivalentAttempts=="number"&&(Number.isInteger(s.equivalentAttempts)&&s.equivalentAttempts>=2&&s.equivalentAttempts<=
9007199254740991||l(r,{path:o+".equivalentAttempts",expected:"number & Rule10",value:s.equivalentAttempts}))||l(r,{path:o+".equivalentAttempts",expected:"((number & Rule10) | undefined)",value:s.equivalentAttempts}),
typeof s.measuredCost=="number"&&(Number.isFinite(s.measuredCost)&&s.measuredCost>=0||l(r,{path:o+".measuredCost",expected:"number & Rule4",value:s.measuredCost}))||l(r,{path:o+".measuredCost",expected:"\
(number & Rule4)",value:s.measuredCost}),typeof s.costLimit=="number"&&(Number.isFinite(s.costLimit)&&s.costLimit>=0||l(r,{path:o+".costLimit",expected:"number & Rule4",value:s.costLimit}))||l(r,{path:o+
".costLimit",expected:"(number & Rule4)",value:s.costLimit}),s.costUnit==="tool_calls"||s.costUnit==="usd"||s.costUnit==="wall_ms"||l(r,{path:o+".costUnit",expected:'("tool_calls" | "usd" | "wall_ms")',
value:s.costUnit}),Object.keys(s).length===3||r===!1||Object.keys(s).map(c=>{if(["equivalentAttempts","measuredCost","costLimit","costUnit"].some(j=>c===j))return!0;let m=s[c];return m===void 0?!0:l(r,
{path:o+I(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),N=(s,o=!0)=>typeof s=="object"&&s!==null&&n(s,!0),D,l;return w(s=>{if(N(s)===!1){D=[],l=O(D),((r,c,m=!0)=>(typeof r=="object"&&r!==null||l(!0,{path:c+"",expected:"Union\
0Part1",value:r}))&&h(r,c+"",!0)||l(!0,{path:c+"",expected:"Union0Part1",value:r}))(s,"$input",!0);let o=D.length===0;return o?{success:o,data:s}:{success:o,errors:D,data:s}}return{success:!0,data:s}})})(),
(()=>{let n=(s,o=!0)=>s.classification==="coverage_issue"&&s.capture_schema===2&&typeof s.id=="string"&&y.test(s.id)&&typeof s.detector=="object"&&s.detector!==null&&f(s.detector,o)&&typeof s.target==
"object"&&s.target!==null&&g(s.target,o)&&s.reason==="coverage_gap"&&Array.isArray(s.evidence)&&s.evidence.length>=1&&s.evidence.length<=256&&C(s.evidence)&&s.evidence.every((r,c)=>typeof r=="string"&&
y.test(r))&&typeof s.metrics=="object"&&s.metrics!==null&&Array.isArray(s.metrics)===!1&&u(s.metrics,o)&&s.status==="unresolved"&&s.visibility==="silent"&&s.causalAttribution==="not-established"&&Object.
keys(s).length===11,f=(s,o=!0)=>typeof s.id=="string"&&b(s.id,1)&&A(s.id,512)&&R.test(s.id)&&typeof s.version=="string"&&b(s.version,1)&&A(s.version,512)&&R.test(s.version)&&typeof s.population=="stri\
ng"&&b(s.population,1)&&A(s.population,512)&&R.test(s.population)&&Object.keys(s).length===3,g=(s,o=!0)=>s.kind==="work"&&typeof s.snapshotDigest=="string"&&y.test(s.snapshotDigest)&&typeof s.obligationId==
"string"&&b(s.obligationId,1)&&A(s.obligationId,512)&&R.test(s.obligationId)&&typeof s.obligationDigest=="string"&&y.test(s.obligationDigest)&&Object.keys(s).length===4,u=(s,o=!0)=>(s.equivalentAttempts===
void 0||typeof s.equivalentAttempts=="number"&&Number.isInteger(s.equivalentAttempts)&&s.equivalentAttempts>=2&&s.equivalentAttempts<=9007199254740991)&&(s.measuredCost===void 0||typeof s.measuredCost==
"number"&&Number.isFinite(s.measuredCost)&&s.measuredCost>=0)&&(s.costLimit===void 0||typeof s.costLimit=="number"&&Number.isFinite(s.costLimit)&&s.costLimit>=0)&&(s.costUnit===void 0||s.costUnit==="t\
ool_calls"||s.costUnit==="usd"||s.costUnit==="wall_ms")&&T(s,L),h=(s,o,r=!0)=>[s.classification==="coverage_issue"||l(r,{path:o+".classification",expected:'"coverage_issue"',value:s.classification}),s.
capture_schema===2||l(r,{path:o+".capture_schema",expected:"2",value:s.capture_schema}),typeof s.id=="string"&&(y.test(s.id)||l(r,{path:o+".id",expected:"string & Rule0",value:s.id}))||l(r,{path:o+".i\
d",expected:"(string & Rule0)",value:s.id}),(typeof s.detector=="object"&&s.detector!==null||l(r,{path:o+".detector",expected:"WorkCaseDetector",value:s.detector}))&&k(s.detector,o+".detector",r)||l(r,
{path:o+".detector",expected:"WorkCaseDetector",value:s.detector}),(typeof s.target=="object"&&s.target!==null||l(r,{path:o+".target",expected:"WorkCaseTarget",value:s.target}))&&U(s.target,o+".target",
r)||l(r,{path:o+".target",expected:"WorkCaseTarget",value:s.target}),s.reason==="coverage_gap"||l(r,{path:o+".reason",expected:'"coverage_gap"',value:s.reason}),(Array.isArray(s.evidence)||l(r,{path:o+
".evidence",expected:"(Array<string & Rule0> & Rule11)",value:s.evidence}))&&(s.evidence.length>=1&&s.evidence.length<=256&&C(s.evidence)||l(r,{path:o+".evidence",expected:"Array<> & Rule11",value:s.evidence}))&&
s.evidence.map((c,m)=>typeof c=="string"&&(y.test(c)||l(r,{path:o+".evidence["+m+"]",expected:"string & Rule0",value:c}))||l(r,{path:o+".evidence["+m+"]",expected:"(string & Rule0)",value:c})).every(c=>c)||
l(r,{path:o+".evidence",expected:"(Array<string & Rule0> & Rule11)",value:s.evidence}),(typeof s.metrics=="object"&&s.metrics!==null&&Array.isArray(s.metrics)===!1||l(r,{path:o+".metrics",expected:"__\
type",value:s.metrics}))&&E(s.metrics,o+".metrics",r)||l(r,{path:o+".metrics",expected:"__type",value:s.metrics}),s.status==="unresolved"||l(r,{path:o+".status",expected:'"unresolved"',value:s.status}),
s.visibility==="silent"||l(r,{path:o+".visibility",expected:'"silent"',value:s.visibility}),s.causalAttribution==="not-established"||l(r,{path:o+".causalAttribution",expected:'"not-established"',value:s.
causalAttribution}),Object.keys(s).length===11||r===!1||Object.keys(s).map(c=>{if(["classification","capture_schema","id","detector","target","reason","evidence","metrics","status","visibility","causa\
lAttribution"].some(j=>c===j))return!0;let m=s[c];return m===void 0?!0:l(r,{path:o+I(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please \
remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),k=(s,o,r=!0)=>[typeof s.id=="string"&&(b(s.id,1)&&A(s.id,512)&&R.test(s.id)||l(r,{path:o+".id",expected:"string & Rule8",value:s.id}))||l(r,{path:o+".id",expected:"(str\
ing & Rule8)",value:s.id}),typeof s.version=="string"&&(b(s.version,1)&&A(s.version,512)&&R.test(s.version)||l(r,{path:o+".version",expected:"string & Rule8",value:s.version}))||l(r,{path:o+".version",
expected:"(string & Rule8)",value:s.version}),typeof s.population=="string"&&(b(s.population,1)&&A(s.population,512)&&R.test(s.population)||l(r,{path:o+".population",expected:"string & Rule8",value:s.
population}))||l(r,{path:o+".population",expected:"(string & Rule8)",value:s.population}),Object.keys(s).length===3||r===!1||Object.keys(s).map(c=>{if(["id","version","population"].some(j=>c===j))return!0;
let m=s[c];return m===void 0?!0:l(r,{path:o+I(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(c=>c)].every(c=>c),U=(s,o,r=!0)=>[s.kind==="work"||l(r,{path:o+".kind",expected:'"work"',value:s.kind}),typeof s.snapshotDigest=="string"&&(y.test(s.snapshotDigest)||l(r,{path:o+".snapsho\
tDigest",expected:"string & Rule0",value:s.snapshotDigest}))||l(r,{path:o+".snapshotDigest",expected:"(string & Rule0)",value:s.snapshotDigest}),typeof s.obligationId=="string"&&(b(s.obligationId,1)&&
A(s.obligationId,512)&&R.test(s.obligationId)||l(r,{path:o+".obligationId",expected:"string & Rule8",value:s.obligationId}))||l(r,{path:o+".obligationId",expected:"(string & Rule8)",value:s.obligationId}),
typeof s.obligationDigest=="string"&&(y.test(s.obligationDigest)||l(r,{path:o+".obligationDigest",expected:"string & Rule0",value:s.obligationDigest}))||l(r,{path:o+".obligationDigest",expected:"(stri\
ng & Rule0)",value:s.obligationDigest}),Object.keys(s).length===4||r===!1||Object.keys(s).map(c=>{if(["kind","snapshotDigest","obligationId","obligationDigest"].some(j=>c===j))return!0;let m=s[c];return m===
void 0?!0:l(r,{path:o+I(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),E=(s,o,r=!0)=>[s.equivalentAttempts===void 0||typeof s.equivalentAttempts=="number"&&(Number.isInteger(s.equivalentAttempts)&&s.equivalentAttempts>=2&&s.equivalentAttempts<=
9007199254740991||l(r,{path:o+".equivalentAttempts",expected:"number & Rule10",value:s.equivalentAttempts}))||l(r,{path:o+".equivalentAttempts",expected:"((number & Rule10) | undefined)",value:s.equivalentAttempts}),
s.measuredCost===void 0||typeof s.measuredCost=="number"&&(Number.isFinite(s.measuredCost)&&s.measuredCost>=0||l(r,{path:o+".measuredCost",expected:"number & Rule4",value:s.measuredCost}))||l(r,{path:o+
".measuredCost",expected:"((number & Rule4) | undefined)",value:s.measuredCost}),s.costLimit===void 0||typeof s.costLimit=="number"&&(Number.isFinite(s.costLimit)&&s.costLimit>=0||l(r,{path:o+".costLi\
mit",expected:"number & Rule4",value:s.costLimit}))||l(r,{path:o+".costLimit",expected:"((number & Rule4) | undefined)",value:s.costLimit}),s.costUnit===void 0||s.costUnit==="tool_calls"||s.costUnit===
"usd"||s.costUnit==="wall_ms"||l(r,{path:o+".costUnit",expected:'("tool_calls" | "usd" | "wall_ms" | undefined)',value:s.costUnit}),Object.keys(s).length===0||r===!1||Object.keys(s).map(c=>{if(["equiv\
alentAttempts","measuredCost","costLimit","costUnit"].some(j=>c===j))return!0;let m=s[c];return m===void 0?!0:l(r,{path:o+I(c),expected:"undefined",value:m,description:[`The property \`${c}\` is not de\
fined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),N=(s,o=!0)=>typeof s=="object"&&s!==null&&n(s,!0),D,l;return w(s=>{if(N(s)===!1){D=[],l=O(D),((r,c,m=!0)=>(typeof r=="object"&&r!==null||l(!0,{path:c+"",expected:"Union\
0Part2",value:r}))&&h(r,c+"",!0)||l(!0,{path:c+"",expected:"Union0Part2",value:r}))(s,"$input",!0);let o=D.length===0;return o?{success:o,data:s}:{success:o,errors:D,data:s}}return{success:!0,data:s}})})()]}},
ne={Rule0:"a string (matching ^[a-f0-9]{64}$)",Rule1:"a string (matching ^qsr1-[a-f0-9]{24}$)",Rule2:"a safe integer (at least 0)",Rule3:"a safe integer",Rule4:"a number (at least 0)",Rule5:"an intege\
r (at least 0)",Rule6:"a safe integer (at least 1)",Rule7:"Union0",Rule8:"a string (not empty, 512 characters or fewer, matching ^[^\\u0000-\\u001f\\u007f]+$)",Rule9:"a string (4000 characters or fewe\
r)",Rule10:"a safe integer (at least 2)",Rule11:"an array (not empty, 256 items or fewer, without repeats)"};
